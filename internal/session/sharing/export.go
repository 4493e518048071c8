package sharing

import (
	"strings"

	"kankan/internal/protocol"
	"kankan/internal/session/player"
	"kankan/internal/session/work"
)

// A GIF is bounded in frames, to stay under GitHub's 10 MB, and in scene data, to keep memory low.
const (
	gifFrames     = 200
	gifSceneBytes = 6 << 20
)

// Export is the making of one picture file.
type Export struct {
	Task    work.Task
	format  string
	file    *protocol.File
	tooLong *TooLong
}

// TooLong says that a range has more frames than a GIF may.
type TooLong struct {
	Frames, Most int
	Fitting      player.Rounds
}

// Painter turns frames into what the exporter paints.
type Painter struct {
	Picture   func() string // of the player's frame, as wire.Picture
	ZeroBased bool
	Camera    string
}

// File is the finished picture and its format, or nil.
func (e *Export) File() (file *protocol.File, format string) { return e.file, e.format }

// TooLong is why the last GIF was refused, or nil.
func (e *Export) TooLong() *TooLong { return e.tooLong }

func (e *Export) drop() {
	e.Task.Stop()
	e.file, e.tooLong = nil, nil
}

// ExportPNG makes a picture of the frame on screen.
func (s *Sharing) ExportPNG(painter Painter) {
	s.Export.drop()
	s.encode("png", painter, []string{painter.Picture()})
}

// ExportGIF makes an animation of the range. That must be valid, and the run complete.
func (s *Sharing) ExportGIF(painter Painter) {
	s.Export.drop()
	rounds, _ := s.Rounds()
	first, last := s.player.FramesOf(rounds.From, rounds.To)
	t := s.player.Timeline()
	picture := func(index int) (written string) {
		s.player.Peek(index, func() { written = painter.Picture() })
		return written
	}
	frames, most := last-first+1, max(2, min(gifFrames, gifSceneBytes/len(picture(last))))
	if frames > most {
		rounds.To = max(rounds.From, t.Frame(first+most-1).Round-1)
		s.Export.tooLong = &TooLong{frames, most, rounds}
		return
	}
	var pictures []string
	s.Export.Task.Loop(s.runner, func() bool {
		pictures = append(pictures, picture(first+len(pictures)))
		return len(pictures) < frames
	}, func() { s.encode("gif", painter, pictures) })
}

func (s *Sharing) encode(format string, painter Painter, pictures []string) {
	request := &protocol.Export{Format: format, ZeroBased: painter.ZeroBased, Camera: painter.Camera, Pictures: "[" + strings.Join(pictures, ",") + "]"}
	file := &protocol.File{}
	s.Export.Task.Start(s.runner, request, file, func() { s.Export.file, s.Export.format = file, format })
}
