package session

import (
	"kankan/internal/protocol"
	"kankan/internal/session/work"
)

// Backup is the saving and the opening of a file with all of the user's work.
type Backup struct {
	Opened *protocol.Restored // the last file, or nil
	Added  int                // how many of its items were new

	task work.Task
}

// SaveBackup hands the user a file. It reports false if there is nothing to put in one.
func (s *Session) SaveBackup() bool {
	var problems []string
	for _, entry := range s.Setup.Catalogue.Entries {
		problems = append(problems, entry.ID)
	}
	items := s.Store.Everything(problems)
	if len(items) > 0 {
		s.Backup.task.Start(s.Runner, &protocol.Backup{Items: items}, &protocol.Restore{}, func() {})
	}
	return len(items) > 0
}

// OpenBackup asks for a file, and adds its work to what is here.
func (s *Session) OpenBackup() {
	file := &protocol.Restored{}
	s.Backup.Opened = nil
	s.Backup.task.Start(s.Runner, &protocol.Restore{}, file, func() {
		if file.File == "" {
			return
		}
		s.Backup.Opened, s.Backup.Added = file, s.Store.Absorb(file.Items)
		s.HearOtherTab()
		for _, desk := range s.desks {
			desk.Debugger.Stress.Code.FillFromHistory()
		}
	})
}
