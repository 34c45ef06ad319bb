package plain

import (
	"strings"

	"github.com/backrank/backrank/internal/store"
)

// chooseLearner asks who is learning, and returns the name to go on with.
func (d *dialogue) chooseLearner(current string) string {
	progress, _ := d.store.Progress() // choosing says any fault in the file
	for _, learner := range progress.Learners {
		d.say(learner.Name)
	}
	line, ok := d.ask("Say a learner's name, or a new name to add one. Say back to go on as " + current + ".")
	if !ok || line == "" || strings.EqualFold(line, "back") {
		return current
	}
	chosen := current
	err := d.store.UpdateProgress(func(p *store.Progress) error {
		err := p.Choose(line)
		chosen = p.CurrentName()
		return err
	})
	if err != nil {
		d.refuse(err)
		return current
	}
	d.say("Hello, " + chosen + ".")
	return chosen
}
