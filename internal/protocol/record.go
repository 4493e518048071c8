// Package protocol has a type for each request that leaves the page's program,
// for a worker or for the browser, and for each reply.
package protocol

import (
	"strconv"
	"strings"

	"kankan/engine"
)

// Record is a message on its way: JavaScript sees an object of strings.
type Record map[string]string

// Message is a request or a reply.
type Message interface {
	// fields names each field once, for writing and for reading alike.
	// Reflection would do the same at a sixth of the size budget.
	fields(c *coder)
}

// Request is a message that asks for something.
type Request interface {
	Message
	Kind() string
}

// Write returns the record of a message.
func Write(m Message) Record {
	c := &coder{record: Record{}}
	m.fields(c)
	if request, ok := m.(Request); ok {
		c.record["kind"] = request.Kind()
	}
	return c.record
}

// Read fills in a message from a record.
func (r Record) Read(m Message) { m.fields(&coder{record: r, reading: true}) }

// Kind names the request that a record holds.
func (r Record) Kind() string { return r["kind"] }

type coder struct {
	record  Record
	reading bool
}

func (c *coder) text(name string, value *string) {
	if c.reading {
		*value = c.record[name]
	} else if *value != "" {
		c.record[name] = *value
	}
}

func (c *coder) number(name string, value *int) {
	text := strconv.Itoa(*value)
	c.text(name, &text)
	*value, _ = strconv.Atoi(text)
}

func (c *coder) flag(name string, value *bool) {
	text := strconv.FormatBool(*value)
	c.text(name, &text)
	*value = text == "true"
}

// names codes strings that hold no line break.
func (c *coder) names(name string, values *[]string) {
	text := strings.Join(*values, "\n")
	if c.text(name, &text); c.reading && text != "" {
		*values = strings.Split(text, "\n")
	}
}

func (c *coder) numbers(name string, values *[]int) {
	if c.reading {
		for word := range strings.FieldsSeq(c.record[name]) {
			value, _ := strconv.Atoi(word)
			*values = append(*values, value)
		}
		return
	}
	var text []byte
	for _, value := range *values {
		text = append(strconv.AppendInt(text, int64(value), 10), ' ')
	}
	c.record[name] = string(text)
}

func (c *coder) words(name string, value *Words) {
	for i := range value {
		c.text(name+"."+strconv.Itoa(i), &value[i])
	}
}

// Words is a text as each locale reads it, so that a reply outlives a change of language.
type Words [len(locales)]string

var locales = [...]engine.Locale{{}, {ZeroBased: true}, {English: true}, {English: true, ZeroBased: true}}

// Worded words a text for every locale.
func Worded(text engine.Text) Words {
	var w Words
	for i, locale := range locales {
		w[i] = text.In(locale)
	}
	return w
}

// In returns the wording for one locale.
func (w *Words) In(locale engine.Locale) string {
	for i := range locales {
		if locales[i] == locale {
			return w[i]
		}
	}
	return ""
}

// IsZero reports whether there is no text.
func (w *Words) IsZero() bool { return w[0] == "" }
