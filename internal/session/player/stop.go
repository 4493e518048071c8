package player

// Stop ends all work on the run, until the next Play.
func (p *Player) Stop() {
	p.Pause()
	p.Search.Stop()
	p.growth.Stop()
}
