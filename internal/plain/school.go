package plain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
)

func contentsVoice(s *school.Contents) voice {
	list := func(string) string { return text.Lessons(s.Lessons, s.Learner) }
	return voice{
		intro: words.Join("\n", strings.TrimRight(list(""), "\n"), s.Advice("Say skip", "Say test out")),
		reads: "Say a lesson's number.",
		state: func() []string { return append(trouble(&s.Ledger), session.Warn(s.Unread).Text) },
		prompt: func() string {
			return fmt.Sprintf("Say a lesson's number, next for %s, list, learner, back or quit.", s.Lesson().Title)
		},
		readouts: func() []session.Command { return []session.Command{readout("list", "", "every lesson", list)} },
	}
}

func trouble(l *school.Ledger) []string { return []string{session.Warn(l.Trouble).Text} }

// puzzlesVoice begins with practice at once, and lists the other modes when the learner comes back from it.
func puzzlesVoice(s *school.Puzzles) voice {
	begun := false
	return voice{
		reads: "Say a mode's number or name.",
		state: func() []string {
			var modes []string
			for _, mode := range s.Modes() {
				modes = append(modes, words.Sentence(mode.Title)+" "+mode.About)
			}
			if !begun {
				return []string{"Practice begins at once. Say back for the other kinds, or sprint for a race."}
			}
			return []string{fmt.Sprintf("Puzzles in %s, for %s.\n%sSay a number, variant, learner, progress or back.", s.Variant.Title(), s.Learner.Name, numbered(modes))}
		},
		onward: func() string {
			if begun {
				return ""
			}
			begun = true
			return "practice"
		},
	}
}

func progressVoice(s *school.Progress) voice {
	return voice{
		state:  func() []string { return append(trouble(&s.Ledger), spokenProgress(s.Learner)) },
		prompt: func() string { return "Say practise, course, learner or back." },
	}
}

func spokenProgress(learner store.Learner) string {
	record := learner.Practice
	said := fmt.Sprintf("Progress of %s. Lessons done: %d of %d. Puzzles solved at the first try: %d. Best sprint: %d.\n",
		learner.Name, learner.CountDone(), len(course.All()), record.Solved, record.BestSprint)
	said += fmt.Sprintf("Shapes and rules of castling mastered: %d of %d.\n", record.CountMastered(practice.Castling()), len(practice.Castling()))
	topics := map[practice.Mastery][]string{}
	for _, topic := range practice.Castling() {
		mastery := record.Topics[topic].Mastery()
		topics[mastery] = append(topics[mastery], topic.Label())
	}
	for mastery := practice.Mastered; mastery > practice.Unseen; mastery-- {
		if len(topics[mastery]) > 0 {
			said += words.Sentence(fmt.Sprintf("%s: %s", mastery, strings.Join(topics[mastery], "; "))) + "\n"
		}
	}
	for _, spot := range record.WeakSpots() {
		said += fmt.Sprintf("Weak spot: %s, missed %d of the last %d.\n", spot.Label, spot.Wrong, spot.Asked)
	}
	return said
}

func learnersVoice(s *school.Learners) voice {
	return voice{
		reads: "Say a learner's name, or a new name to add one.",
		state: func() []string {
			var names []string
			for _, learner := range s.All {
				names = append(names, learner.Name)
			}
			return []string{"Learners: " + words.And(names) + "."}
		},
		prompt: func() string {
			return "Say a learner's name, or a new name to add one. Say back to go on as " + s.Current + "."
		},
	}
}

func ratingVoice(s *school.Rating) voice {
	return voice{
		state: func() []string {
			var themes []string
			for _, result := range s.Themes() {
				themes = append(themes, fmt.Sprintf("%s: %d of %d solved, which rates %.0f.", result.Theme, result.Solved, result.Tried, result.Rating.Value))
			}
			const most = 10
			ratings, course := s.Learner.Practice.Ratings(), ""
			for step, i := (len(ratings)+most-1)/most, 1; i < len(ratings); i += step {
				course = words.Join(", ", course, fmt.Sprintf("%.0f", ratings[i].Value))
			}
			if course != "" {
				course = "It has gone: " + course + "."
			}
			return append(trouble(&s.Ledger), s.Standing(), course, cmp.Or(strings.Join(themes, "\n"), school.NoThemesYet))
		},
		prompt: func() string { return "Say solve, weakest, theme, learner or back." },
	}
}
