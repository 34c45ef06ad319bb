package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

func (d *dialogue) progress(to route.Progress) error {
	learner, err := d.store.Learner(to.Learner)
	if err != nil {
		return err
	}
	record := learner.Practice
	d.say(fmt.Sprintf("Progress of %s. Lessons done: %d of %d. Puzzles solved at the first try: %d. Best sprint: %d.",
		learner.Name, course.Done(learner), len(course.All()), record.Solved, record.BestSprint))

	d.say(fmt.Sprintf("Pairs of king and rook files mastered: %d of %d.", record.PairsMastered(), len(practice.AllPairs())))
	pairs := map[practice.Mastery][]string{}
	for _, pair := range practice.AllPairs() {
		mastery := record.Topics[pair].Mastery()
		pairs[mastery] = append(pairs[mastery], pair.Label())
	}
	for mastery := practice.Mastered; mastery > practice.Unseen; mastery-- {
		if len(pairs[mastery]) > 0 {
			d.say(fmt.Sprintf("Pairs %s: %s.", mastery, strings.Join(pairs[mastery], "; ")))
		}
	}
	for _, spot := range record.WeakSpots() {
		d.say(fmt.Sprintf("Weak spot: %s, missed %d of the last %d.", spot.Label, spot.Wrong, spot.Asked))
	}
	return nil
}
