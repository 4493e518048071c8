package session

import (
	"strconv"

	"kankan/internal/protocol"
)

// Each program of the site has a session, and one of them is awake. What
// belongs to no problem goes from one to the next in a record, and not through
// the browser's storage, which may be blocked.

func (s *Session) sharedTexts() map[string]*string {
	return map[string]*string{
		"theme": &s.Preferences.theme, "tab": &s.Shell.tab, "tool": &s.Shell.Tool, "history": &s.Shell.History, "greeting": &s.Shell.Greeting,
		"size": &s.Shell.RandomSize, "density": &s.Shell.RandomDensity, "seed": &s.Shell.RandomSeed,
		"shareTo": &s.Sharing.Destination, "shareTheme": &s.Sharing.Theme,
		"shareLanguage": &s.Sharing.Language, "shareAutoplay": &s.Sharing.Autoplay, "shareTable": &s.Sharing.Table,
	}
}

func (s *Session) sharedFlags() map[string]*bool {
	return map[string]*bool{"english": &s.Preferences.locale.English, "zeroBased": &s.Preferences.locale.ZeroBased}
}

// Handover is what the next session must know.
func (s *Session) Handover() protocol.Record {
	record := protocol.Record{"speed": strconv.Itoa(s.Player.Speed()), "saving": strconv.FormatBool(s.Offline.Saving.Running())}
	for name, text := range s.sharedTexts() {
		record[name] = *text
	}
	for name, flag := range s.sharedFlags() {
		record[name] = strconv.FormatBool(*flag)
	}
	s.Store.HandOver(record)
	return record
}

// Adopt takes on the settings of a handover.
func (s *Session) Adopt(record protocol.Record) {
	for name, text := range s.sharedTexts() {
		*text = record[name]
	}
	for name, flag := range s.sharedFlags() {
		*flag = record[name] == "true"
	}
	speed, _ := strconv.Atoi(record["speed"])
	s.Player.SetSpeed(speed)
}

// Wake carries on from a session that has gone to sleep. The caller then opens a problem.
func (s *Session) Wake(record protocol.Record) {
	s.Adopt(record)
	s.Store.TakeOver(record)
	s.HearOtherTab()
	s.address.leave()
	if record["saving"] == "true" {
		s.Offline.Save()
	}
}

// Sleep leaves the open problem as going to another would. A stress test goes on.
func (s *Session) Sleep() {
	s.address.flush(!s.Shell.Alert.IsZero())
	s.leaveDesk()
	s.Travel.GiveUp()
	s.Player.Stop()
	if s.Explorer != nil {
		s.Explorer.Task.Stop()
	}
	s.Sharing.SetRange("", "")
	s.Offline.Saving.Stop()
	s.Offline.Follow(false)
	s.Shell.clear()
	s.Backup.Opened = nil
	s.Desk, s.Explorer, s.place = nil, nil, ""
}
