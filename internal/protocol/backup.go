package protocol

import "strings"

// Backup asks for the user's work to be saved as a file.
type Backup struct{ Items map[string]string }

// Kind implements Request.
func (*Backup) Kind() string { return "backup" }

func (b *Backup) fields(c *coder) { c.items(&b.Items) }

// Restore asks the user for such a file.
type Restore struct{}

// Kind implements Request.
func (*Restore) Kind() string { return "restore" }

func (*Restore) fields(*coder) {}

// The faults of a file that is no backup to be read.
const (
	ForeignFile = "foreign"
	NewerFile   = "newer"
)

// Restored is the reply to Restore. It has no File if the user chose none.
type Restored struct {
	File, Fault string
	Items       map[string]string
}

func (r *Restored) fields(c *coder) {
	c.text("file", &r.File)
	c.text("fault", &r.Fault)
	c.items(&r.Items)
}

// items codes stored values under their own keys, which no field's name is like.
func (c *coder) items(items *map[string]string) {
	from, to := *items, map[string]string(c.record)
	if c.reading {
		from, to = to, map[string]string{}
		*items = to
	}
	for key, value := range from {
		if strings.HasPrefix(key, "kankan.") {
			to[key] = value
		}
	}
}
