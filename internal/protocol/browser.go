package protocol

// Copy asks for text to be put on the clipboard.
type Copy struct{ Text string }

// Kind implements Request.
func (*Copy) Kind() string { return "copy" }

func (r *Copy) fields(c *coder) { c.text("text", &r.Text) }

// Copied is the reply to Copy.
type Copied struct{ Refused bool }

func (r *Copied) fields(c *coder) { c.flag("refused", &r.Refused) }

// AskHost asks for the Features of the server that the page came from.
type AskHost struct{}

// Kind implements Request.
func (*AskHost) Kind() string { return "features" }

func (*AskHost) fields(*coder) {}

// Features is what a server can do beyond serving files.
type Features struct{ Previews bool }

func (f *Features) fields(c *coder) { c.flag("previews", &f.Previews) }

// Export asks for a File of some pictures.
type Export struct {
	Format    string // "png" or "gif"
	ZeroBased bool
	Pictures  string // a JSON array of wire.Picture
}

// Kind implements Request.
func (*Export) Kind() string { return "export" }

func (e *Export) fields(c *coder) {
	c.text("format", &e.Format)
	c.flag("zeroBased", &e.ZeroBased)
	c.text("pictures", &e.Pictures)
}

// File is a finished export.
type File struct {
	URL   string
	Bytes int
}

func (f *File) fields(c *coder) {
	c.text("url", &f.URL)
	c.number("bytes", &f.Bytes)
}
