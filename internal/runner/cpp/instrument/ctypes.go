package instrument

import (
	"fmt"
	"strings"

	"kankan/internal/runner/cpp/syntax"
)

// C has no templates to describe a type with. Its shape is read from the
// declarations, and the compiler supplies each size, offset and kind of number.

// deepestType ends the description of a struct that points to its own kind.
const deepestType = 6

// cTypes is a table of kankan_type under construction.
type cTypes struct {
	*walker
	name string
	rows []string
}

func (w *walker) watchC(sym *symbol, id, level int) string {
	t := &cTypes{walker: w, name: fmt.Sprintf("kankan_type%d", id)}
	var call string
	if sym.varying {
		item, sizes := dimensions(sym.name, sym.rank())
		t.add(item, sym.base, sym.layers[sym.rank():], 0)
		call = fmt.Sprintf("kankan_grid(%d, %d, %s, %s, %d%s);", id, level, sym.name, t.name, sym.rank(), sizes)
	} else {
		t.add(sym.name, sym.base, sym.layers, 0)
		call = fmt.Sprintf("kankan_variable(%d, %d, &%s, %s);", id, level, sym.name, t.name)
	}
	return fmt.Sprintf("static kankan_type %s[] = {{%s}}; %s", t.name, strings.Join(t.rows, "}, {"), call)
}

// add describes the type of an expression, and returns its row.
func (t *cTypes) add(value string, base *syntax.Node, layers []*syntax.Node, depth int) int {
	base, layers = t.resolve(base, layers)
	row := len(t.rows)
	t.rows = append(t.rows, ".kind = kankan_opaque")
	describe := func(kind string) {
		t.rows[row] = fmt.Sprintf(".kind = %s, .size = sizeof(__typeof__(%s))", kind, value)
	}
	switch {
	case depth > deepestType:
	case len(layers) > 0 && layers[0].Is("function_declarator"):
	case len(layers) > 0:
		// A parameter that is written as an array is a pointer.
		item := t.add("(*"+value+")", base, layers[1:], depth+1+bit(layers[0].Is("pointer_declarator")))
		describe(isArrayInC(value) + " ? kankan_array : kankan_pointer")
		t.link(row, "item", item)
	case base.Is("struct_specifier") && base.Get("body") != nil:
		describe("kankan_record")
		t.addFields(row, value, base, depth)
	case base.Is("struct_specifier", "union_specifier") || t.text(base) == "void" || t.text(base) == "FILE":
	default:
		describe(fmt.Sprintf("_Generic(%s, %s)", value, numberKinds))
	}
	return row
}

const numberKinds = "char: kankan_signed, signed char: kankan_signed, short: kankan_signed, int: kankan_signed, " +
	"long: kankan_signed, long long: kankan_signed, _Bool: kankan_unsigned, unsigned char: kankan_unsigned, " +
	"unsigned short: kankan_unsigned, unsigned: kankan_unsigned, unsigned long: kankan_unsigned, " +
	"unsigned long long: kankan_unsigned, float: kankan_real, double: kankan_real, long double: kankan_real, default: kankan_opaque"

func (t *cTypes) addFields(record int, value string, base *syntax.Node, depth int) {
	previous, link := record, "item"
	for _, field := range t.fields(base.Get("body")) {
		row := t.add(value+"."+field.name, field.base, field.layers, depth+1)
		t.rows[row] += fmt.Sprintf(", .name = %q, .offset = __builtin_offsetof(__typeof__(%s), %[1]s)", field.name, value)
		t.link(previous, link, row)
		previous, link = row, "next"
	}
}

func (t *cTypes) link(from int, field string, to int) {
	t.rows[from] += fmt.Sprintf(", .%s = &%s[%d]", field, t.name, to)
}

// resolve follows typedefs, and finds the definition of a struct.
func (t *cTypes) resolve(base *syntax.Node, layers []*syntax.Node) (*syntax.Node, []*syntax.Node) {
	for range deepestType {
		alias := t.scope.find(t.text(base))
		if alias == nil || !alias.isType || alias.base == base {
			break
		}
		base, layers = alias.base, append(layers[:len(layers):len(layers)], alias.layers...)
	}
	return base, layers
}

// isArrayInC returns a constant expression: after a comma, an array has decayed to a pointer.
func isArrayInC(value string) string {
	return fmt.Sprintf("!__builtin_types_compatible_p(__typeof__(%s), __typeof__((0, %[1]s)))", value)
}
