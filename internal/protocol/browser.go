package protocol

// MarkSearch says that the page's own program can answer a request, so that its worker needs no download.
func (r Record) MarkSearch() { r["search"] = "true" }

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
	Camera    string // as in hash.View
	Pictures  string // a JSON array of wire.Picture
}

// Kind implements Request.
func (*Export) Kind() string { return "export" }

func (e *Export) fields(c *coder) {
	c.text("format", &e.Format)
	c.flag("zeroBased", &e.ZeroBased)
	c.text("camera", &e.Camera)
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

// Enter asks for the program that has a problem to take the page over. Only a failure is replied.
type Enter struct {
	Problem string
	Picked  bool   // in the picker; otherwise the address says what to show
	Query   string // what was typed there, which may be a number that stands for options
}

// Kind implements Request.
func (*Enter) Kind() string { return "enter" }

func (e *Enter) fields(c *coder) {
	c.text("problem", &e.Problem)
	c.flag("picked", &e.Picked)
	c.text("query", &e.Query)
}

// AskOffline asks what the browser is Lacking to work with no network.
type AskOffline struct {
	Save bool // fetch it all first
}

// Kind implements Request.
func (*AskOffline) Kind() string { return "offline" }

func (a *AskOffline) fields(c *coder) { c.flag("save", &a.Save) }

// Lacking is the part of the site that the browser has not kept.
type Lacking struct {
	Unable         bool // the browser keeps no site, or none at this address
	Full           bool // saving stopped for want of room
	Download, Disk int  // in bytes, compressed and not
}

func (l *Lacking) fields(c *coder) {
	c.flag("unable", &l.Unable)
	c.flag("full", &l.Full)
	c.number("download", &l.Download)
	c.number("disk", &l.Disk)
}
