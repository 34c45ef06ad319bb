package puzzle

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// A Drill is one sitting, which deals each puzzle for what the learner's record most needs.
type Drill struct {
	source *Source
	kind   Kind
	// recent holds the topics of the last few puzzles, and reviewed whether the last was a review.
	recent   [2][]practice.Topic
	reviewed bool
}

// NewDrill begins a sitting on one kind of puzzle, or on all of them if it is Mixed.
func NewDrill(v *variants.Variant, kind Kind, random *rand.Rand) *Drill {
	return &Drill{source: NewSource(v, random), kind: kind}
}

// On keeps the drill's combinations to a theme that [ParseTheme] has read.
func (d *Drill) On(theme string) *Drill {
	d.source.Theme = theme
	return d
}

// Next returns the next puzzle, and whether it is a review: a missed topic come back, or a position
// from the learner's own game that is due. Reviews never come twice running, so that a run of
// mistakes does not crowd out all else.
func (d *Drill) Next(record practice.Record, now time.Time) (p Puzzle, review bool) {
	if !d.reviewed {
		p, review = d.review(record, now)
	}
	if !review {
		p = d.fresh(record, now)
	}
	d.recent, d.reviewed = [2][]practice.Topic{d.recent[1], p.Topics}, review
	return p, review
}

func (d *Drill) kinds() []Kind {
	if d.kind == Mixed {
		return Kinds(d.source.variant)
	}
	return []Kind{d.kind}
}

func (d *Drill) review(record practice.Record, now time.Time) (Puzzle, bool) {
	var topics []practice.Topic
	for _, kind := range d.kinds() {
		topics = append(topics, d.source.syllabus(kind)...)
	}
	if d.kind == Mixed || d.kind == Tactic || d.kind == Combination && d.source.Theme == "" {
		topics = append(topics, slices.Sorted(maps.Keys(record.Positions))...)
	}
	for _, topic := range record.Reviews(now, without(topics, slices.Concat(d.recent[:]...)...)) {
		if topic.Family() != practice.Games {
			return d.source.dealOn(topic, record), true
		}
		if p, err := fromGame(record.Positions[topic]); err == nil {
			return p, true
		}
	}
	return Puzzle{}, false
}

func (d *Drill) fresh(record practice.Record, now time.Time) Puzzle {
	s := d.source
	kind := s.nextOf(d.kinds())
	if kind == Combination {
		return s.combinationFor(record)
	}
	topics := s.syllabus(kind)
	switch kind {
	case Legal:
		// A coin decides, or the learner could tell the answer from their own record.
		if topics = without(topics, practice.Allowed); s.random.IntN(2) == 0 {
			topics = []practice.Topic{practice.Allowed}
		}
	case Tactic:
		// In three of the five themes castling is nearly always the move, and that must not be a good guess.
		themes := []tactic.Theme{tactic.Trap, tactic.Prevent}
		if s.random.IntN(3) == 0 {
			themes = []tactic.Theme{tactic.Mate, tactic.Win, tactic.Defence}
		}
		topics = nil
		for _, theme := range themes {
			topics = append(topics, practice.Themes.Topic(string(theme)))
		}
	}
	if rested := without(slices.Clone(topics), slices.Concat(d.recent[:]...)...); len(rested) > 0 {
		topics = rested
	}
	return s.dealOn(record.Neediest(now, topics, s.random), record)
}

// syllabus lists the topics that a kind of puzzle can be dealt on.
func (s *Source) syllabus(kind Kind) []practice.Topic {
	var topics []practice.Topic
	switch kind {
	case Landing:
		for _, p := range s.plans(hasRoom) {
			topics = append(topics, practice.Landing(s.variant, p.Castling))
		}
	case Legal:
		for _, rule := range append(judge.RulesOf(s.variant), judge.Legal) {
			topics = append(topics, ruleTopic(rule))
		}
	case Tactic:
		for _, p := range unexplained() {
			topics = append(topics, p.Topics...)
		}
	case Combination:
		for _, l := range withTheme(s.Theme) {
			topics = append(topics, l.topic())
		}
	default:
		topics = append(topics, kind.design().topic)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

// dealOn deals a puzzle on a topic from a syllabus. On a theme, it prefers a tactic that is new.
func (s *Source) dealOn(topic practice.Topic, record practice.Record) Puzzle {
	switch {
	case topic.Family() == practice.Shapes:
		return s.Shaped(topic)
	case topic.Family() == practice.Variants:
		return s.landing(anyPlan)
	case topic == practice.Allowed:
		return s.legal(judge.Legal)
	case topic.Family() == practice.Rules:
		return s.legal(engine.Rule(topic.Name()))
	}
	if i := slices.IndexFunc(designs, func(d design) bool { return d.topic == topic }); i >= 0 {
		return designs[i].deal(s)
	}
	if i := slices.IndexFunc(combinations(), func(l listed) bool { return l.topic() == topic }); i >= 0 {
		return combinations()[i].puzzle()
	}
	unseen := func(p Puzzle) bool { return about(topic)(p) && len(record.Topics[p.Topics[0]]) == 0 }
	if slices.ContainsFunc(unexplained(), unseen) {
		return s.tactic(unseen)
	}
	return s.tactic(about(topic))
}
