package player

// Speed is one rate of playback.
type Speed struct {
	Label  string
	Pace   int // milliseconds between two ticks
	stride int
}

const framePace = 1100

// NormalSpeed is the index of 1× in Speeds.
const NormalSpeed = 1

// Speeds lists the rates. Past 64× a screen refresh is longer than a frame, so frames are skipped.
var Speeds = [...]Speed{
	{"0.5×", 2 * framePace, 1}, {"1×", framePace, 1}, {"2×", framePace / 2, 1}, {"4×", framePace / 4, 1},
	{"16×", framePace / 16, 1}, {"64×", framePace / 80, 1}, {"256×", framePace / 80, 4},
}

// Rounds is a range of rounds, both ends included.
type Rounds struct{ From, To int }

type playback struct {
	on     bool
	speed  int
	loops  bool
	stop   int     // the frame at which it pauses on its way, if not 0
	rounds *Rounds // nil for the whole run
}

// Playing reports whether the frames advance by themselves.
func (p *Player) Playing() bool { return p.playback.on }

// Speed is an index into Speeds.
func (p *Player) Speed() int { return p.playback.speed }

// SetSpeed takes the nearest index that Speeds has.
func (p *Player) SetSpeed(speed int) { p.playback.speed = min(max(speed, 0), len(Speeds)-1) }

// Loop makes playback repeat some rounds, or with nil the whole run.
func (p *Player) Loop(rounds *Rounds) { p.playback.loops, p.playback.rounds = true, rounds }

// StopAt makes playback pause when it comes to a frame, or with 0 at none.
func (p *Player) StopAt(index int) { p.playback.stop = index }

// Pause stops playback.
func (p *Player) Pause() { p.playback.on = false }

// Resume plays on from the next tick.
func (p *Player) Resume() { p.playback.on = true }

// Toggle pauses, or plays at once: from the start, if this is the end.
func (p *Player) Toggle() {
	if p.playback.on = !p.playback.on; !p.playback.on || p.main == nil || p.goal != nil {
		return
	}
	p.overshot = false
	first, last := p.span()
	if atEnd := p.index >= last && p.Complete(); atEnd || p.index < first {
		p.show(first)
	} else {
		p.Tick()
	}
}

// Tick is the animation clock's call for the next frame.
func (p *Player) Tick() {
	if !p.playback.on || p.Jumping() {
		return
	}
	first, last := p.span()
	next := min(max(p.index+Speeds[p.playback.speed].stride, first), last)
	switch stop := p.playback.stop; {
	case p.index < stop && stop <= next:
		p.show(stop)
		p.Pause()
	case p.index < last:
		p.show(next)
		p.playback.on = p.index < last || !p.Complete() || p.playback.loops
	case p.growth.Running():
	case p.playback.loops && first < last:
		p.show(first)
	default:
		p.Pause()
	}
}

func (p *Player) span() (first, last int) {
	if r := p.playback.rounds; r != nil && p.main != nil {
		return p.FramesOf(r.From, r.To)
	}
	return 0, p.Len() - 1
}
