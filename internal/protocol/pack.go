package protocol

import (
	"strconv"
	"strings"
)

// Each field of a record costs a call into JavaScript, so a list travels as one text.

// Pack writes a message as one text.
func Pack(m Message) string {
	var texts []string
	for name, text := range Write(m) {
		texts = append(texts, name, text)
	}
	return join(texts)
}

// Unpack undoes Pack.
func Unpack(text string, m Message) {
	record, texts := Record{}, split(text)
	for i := 0; i+1 < len(texts); i += 2 {
		record[texts[i]] = texts[i+1]
	}
	record.Read(m)
}

// join puts its length before each text.
func join(texts []string) string {
	var out []byte
	for _, text := range texts {
		// JavaScript would mend broken UTF-8, and so change the length.
		text = strings.ToValidUTF8(text, "\ufffd")
		out = append(append(strconv.AppendInt(out, int64(len(text)), 10), ':'), text...)
	}
	return string(out)
}

func split(joined string) []string {
	var texts []string
	for {
		digits, rest, _ := strings.Cut(joined, ":")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 0 || length > len(rest) {
			return texts
		}
		texts, joined = append(texts, rest[:length]), rest[length:]
	}
}

// texts codes strings that may hold anything.
func (c *coder) texts(name string, values *[]string) {
	text := join(*values)
	if c.text(name, &text); c.reading {
		*values = split(text)
	}
}

// list codes messages.
func list[T any, P interface {
	*T
	Message
}](c *coder, name string, items *[]P) {
	var texts []string
	for _, item := range *items {
		texts = append(texts, Pack(item))
	}
	if c.texts(name, &texts); c.reading {
		for _, text := range texts {
			item := P(new(T))
			Unpack(text, item)
			*items = append(*items, item)
		}
	}
}
