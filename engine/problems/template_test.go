package problems_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// This reads the source, so it also covers the texts that no input of the other tests brings up.
func TestEveryTemplateHasTheSameSlotsInBothLanguages(t *testing.T) {
	for root, least := range map[string]int{"..": 400, "../../internal/view/words": 150} {
		found := 0
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			count, err := checkSource(path, nil)
			found += count
			wantNoFault(t, err)
			return nil
		})
		if err != nil || found < least {
			t.Errorf("found %d templates under %s: %v", found, root, err)
		}
	}
}

// template is a text as the source writes it.
type template struct {
	ko, en ast.Expr
	args   int // 0 where they come later
}

func checkSource(path string, source any) (count int, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		return 0, err
	}
	for node := range ast.Preorder(file) {
		for _, text := range templatesIn(node) {
			ko, koKnown := literal(text.ko)
			en, enKnown := literal(text.en)
			if !koKnown || !enKnown {
				continue
			}
			count++
			if fault := checkTemplate(ko, en, text.args); fault != nil {
				err = errors.Join(err, fmt.Errorf("%v: %w", files.Position(text.ko.Pos()), fault))
			}
		}
	}
	return count, err
}

func templatesIn(node ast.Node) []template {
	switch node := node.(type) {
	case *ast.CallExpr:
		switch args := node.Args; unqualified(node.Fun) {
		case "Say":
			if len(args) >= 2 && !node.Ellipsis.IsValid() {
				return []template{{args[0], args[1], len(args) - 2}}
			}
			return pairs(args[:min(len(args), 2)])
		case "Count":
			if len(args) == 3 {
				return pairs(args[:2])
			}
		case "Headed":
			return pairs(args)
		}
	case *ast.CompositeLit:
		return templatesOf(node, node.Type)
	}
	return nil
}

// templatesOf also goes into lists and maps of templates, whose elements leave out their type.
func templatesOf(value *ast.CompositeLit, kind ast.Expr) (found []template) {
	var element ast.Expr
	switch kind := kind.(type) {
	case nil:
		return nil
	case *ast.ArrayType:
		element = kind.Elt
	case *ast.MapType:
		element = kind.Value
	default:
		if name := unqualified(kind); name == "Words" || name == "Phrase" {
			return pairs(value.Elts)
		}
	}
	for _, item := range value.Elts {
		if keyed, ok := item.(*ast.KeyValueExpr); ok {
			item = keyed.Value
		}
		if inner, ok := item.(*ast.CompositeLit); ok && inner.Type == nil {
			found = append(found, templatesOf(inner, element)...)
		}
	}
	return found
}

func unqualified(name ast.Expr) string {
	text := types.ExprString(name)
	return text[strings.LastIndexAny(text, ".*")+1:]
}

func pairs(list []ast.Expr) (found []template) {
	for i := 0; i+1 < len(list); i += 2 {
		found = append(found, template{ko: list[i], en: list[i+1]})
	}
	return found
}

func literal(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftKnown := literal(expr.X)
		right, rightKnown := literal(expr.Y)
		return left + right, leftKnown && rightKnown
	}
	return "", false
}

var (
	slot     = regexp.MustCompile(`\{(\d+)(\|[^{}|]*\|[^{}|]*)?\}`)
	particle = regexp.MustCompile(`\{[이은을과로]\}`)
)

// slotsOf lists the arguments that a template prints. One that only picks a word is not among them.
func slotsOf(text string) (printed []int, last int) {
	for _, match := range slot.FindAllStringSubmatch(text, -1) {
		number, _ := strconv.Atoi(match[1])
		if last = max(last, number); match[2] == "" {
			printed = append(printed, number)
		}
	}
	slices.Sort(printed)
	return slices.Compact(printed), last
}

// uneven holds the beginnings of the English templates that differ from their Korean on purpose.
var uneven = []string{
	"{3} = {1} is outside",     // the Korean also has the field's label
	"Placement {0}: ",          // the Korean also names the score
	"{0}: {1}, where the best", // likewise
	"?lang=en",                 // Korean is the default
}

func checkTemplate(ko, en string, args int) error {
	if slices.ContainsFunc(uneven, func(start string) bool { return strings.HasPrefix(en, start) }) {
		return nil
	}
	koSlots, koLast := slotsOf(ko)
	enSlots, enLast := slotsOf(en)
	switch unknown := slot.ReplaceAllString(particle.ReplaceAllString(ko, "")+en, ""); {
	case (ko == "") != (en == ""):
		return fmt.Errorf("%q is in one language only", ko+en)
	case strings.ContainsAny(unknown, "{}"):
		return fmt.Errorf("%q / %q has a brace that is no slot", ko, en)
	case !slices.Equal(koSlots, enSlots):
		return fmt.Errorf("%q has the slots %v in Korean and %v in English", en, koSlots, enSlots)
	case args > 0 && max(koLast, enLast) >= args:
		return fmt.Errorf("%q has a slot past its %d arguments", en, args)
	}
	return nil
}

func TestBadTemplatesAreFound(t *testing.T) {
	for expression, want := range map[string]string{
		`engine.Say("{0}{은} {1}", "{0} is")`:         "[0 1] in Korean and [0] in English",
		`Say("{0}칸", "{0|cell|cells}", n)`:           "[0] in Korean and [] in English",
		`Say("{1}", "{1}", n)`:                       "past its 1 arguments",
		`Say("{0}{를}", "{0}")`:                       "no slot",
		`Say("{0}", "{0} {0|cell}")`:                 "no slot",
		`Say("칸" + "{0}", "cell")`:                   "in Korean",
		`kit.Count("칸", "", n)`:                      "one language",
		`kit.Headed("행", "Row", "", "Column")`:       "one language",
		`[...]kit.Words{1: {"{0}", "{1}"}}`:          "in Korean",
		`&Phrase{"{0}", ""}`:                         "one language",
		`map[string]*Phrase{"a": {"{0}칸", "cells"}}`: "in Korean",
	} {
		_, err := checkSource("text.go", "package p; var _ = "+expression)
		wantFault(t, err, want)
	}
}
