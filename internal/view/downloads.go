package view

import (
	"kankan/engine"
	"kankan/internal/session"
	"kankan/internal/session/offline"
	"kankan/internal/session/work"
	"kankan/internal/ui"
	"kankan/internal/view/words"
)

// travel shows the wait for another problem's program: in the picker if it was chosen there, or else above the board.
func (k *kit) travel(s *session.Session, inPicker bool) *ui.Node {
	t := &s.Travel
	if t.To() == nil || t.To().Picked != inPicker {
		return nil
	}
	var title engine.Text
	for _, entry := range s.Setup.Catalogue.Entries {
		if entry.ID == t.To().Problem {
			title = entry.Title()
		}
	}
	if f := t.Task.Failure(); f != nil {
		return ui.E("div.travel#travel", failed(k.say(words.NotFetched, title, f.Broken)).Add(
			button("#travel-again", k.say(words.TryAgain), t.Retry), button("#travel-stop", k.say(words.Close), t.GiveUp)))
	}
	return ui.E("div.travel#travel", k.download(&t.Task, k.say(words.FetchingProblem, title), "#travel-stop", t.GiveUp))
}

func (k *kit) download(t *work.Task, label, cancelID string, cancel func()) *ui.Node {
	bar := ui.E("progress").Set("aria-label", label)
	if p := t.Progress(); p != nil {
		bar.Set("max", itoa(p.Total), "value", itoa(p.Done))
	}
	return ui.E("div.work", ui.T("span", label).Set("role", "status"), button(cancelID, k.say(words.Cancel), cancel), bar)
}

// offline offers to save the whole site, and says how that went.
func (k *kit) offline(o *offline.Offline) *ui.Node {
	box, lacking := ui.E("div.offline#offline"), o.Lacking()
	said := func(p *words.Phrase, args ...any) *ui.Node { return k.hint(p, args...).Set("role", "status") }
	switch {
	case o.Saving.Running():
		return box.Add(k.download(&o.Saving, k.say(words.Saving), "#save-stop", o.Saving.Cancel))
	case lacking == nil:
		return nil
	case lacking.Unable:
		return box.Add(said(words.CannotSave))
	case lacking.Disk == 0:
		return box.Add(said(words.AllSaved))
	}
	var outcome *ui.Node
	switch f := o.Saving.Failure(); {
	case f != nil && f.Stopped:
		outcome = failed(k.say(words.SavingCancelled))
	case f != nil:
		outcome = failed(k.say(words.NotSaved, f.Broken))
	case lacking.Full:
		outcome = failed(k.say(words.NoRoom))
	}
	return box.Add(outcome, button("#save", k.say(words.SaveAll), o.Save),
		k.hint(words.SaveSize, megabytes(lacking.Download), megabytes(lacking.Disk)))
}

// megabytes rounds up to a tenth.
func megabytes(bytes int) string {
	tenths := (bytes + 99_999) / 100_000
	return itoa(tenths/10) + "." + itoa(tenths%10)
}
