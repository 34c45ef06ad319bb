package course

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A paper is a test whose positions are drawn afresh for each sitting. A question takes one answer.
type paper struct {
	title, about string
	items        []item
	passMark     int
	// passed and failed are said at the end.
	passed, failed string
}

// An item draws one question.
type item func(*rand.Rand) step

// Each rule is asked about where Chess960 parts from ordinary chess, if it does, and has a twin that
// looks like it and is legal.
var papers = map[string]*paper{
	Exam: {
		title: "The exam", passMark: 17,
		about: "Twenty questions, new each time, on every rule and shape of castling. If you fail, it names the lessons to take.",
		items: []item{
			lands(practice.KingStep), lands(practice.LongWalk), lands(practice.KingStays),
			lands(practice.RookStays), lands(practice.Swap), lands(practice.KingAway),
			may("rook moved", "rights"), may("other rook moved", "rights"),
			may("blocked beyond the rook", "blocked"), may("crowded", "blocked"),
			may("in check", "in-check"), may("screened", "in-check"),
			may("attacked on a long walk", "attacked"), may("rook's landing attacked", "attacked-rook"),
			may("ends in check", "shield"), may("rook attacked", "attacked-rook"),
			may("shield", "shield"), familiar,
			mayInChess480("no room"), mayInChess480("clear"),
		},
		passed: "You can castle rightly from any of the 960 starts. The next chapter is on playing them well.",
		failed: "The next sitting has new positions.",
	},
	TestOut: {
		title: "Test out", passMark: 6,
		about: "Know how to castle in Chess960 already? Six right answers, in about two minutes, take you past the four lessons below.",
		items: []item{
			lands(practice.KingStays, practice.KingAway, practice.Swap),
			briskly("blocked beyond the rook"), briskly("crowded"),
			briskly("attacked on a long walk"), briskly("rook's landing attacked"), briskly("shield"),
		},
		passed: "You know what is new in Chess960's castling, so the short lessons are waived.",
		failed: "That one is in the short lessons, which take twenty minutes in all.",
	},
}

// Terms says what it takes to pass a lesson that is drawn.
func (l *Lesson) Terms() string {
	return fmt.Sprintf("One try at each question, and a hint is a miss. The pass mark is %d of %d.", l.paper.passMark, l.Steps())
}

// passes also judges a score from a paper of another length.
func (p *paper) passes(r Result) bool {
	return r.Percent() >= Result{Right: p.passMark, Asked: len(p.items)}.Percent()
}

// endsAtAMiss reports whether a single miss fails the paper, after which there is no point in going on.
func (p *paper) endsAtAMiss() bool { return p.passMark == len(p.items) }

func (p *paper) draw(random *rand.Rand) []step {
	steps := make([]step, len(p.items))
	for i, place := range random.Perm(len(steps)) {
		steps[place] = p.items[i](random)
		steps[place].Check = true
	}
	return steps
}

// settingOf shows a puzzle's pieces and nothing else: the marks for check and rights would be answers.
func settingOf(p puzzle.Puzzle) *setting {
	return &setting{Scene: quiz.Scene{
		Variant: p.Position.Variant(), Position: p.Position, Origin: p.Position, Flipped: p.Position.Turn() == engine.Black, HideRights: true,
	}}
}

// lands asks for the landing squares of a castling that has one of the shapes, and is not named.
func lands(shapes ...practice.Topic) item {
	return func(random *rand.Rand) step {
		shape := shapes[random.IntN(len(shapes))]
		p := puzzle.NewSource(variants.Chess960, random).Shaped(shape)
		s := settingOf(p)
		q := s.askLanding(p.Castling, judge.SoleLanding)
		q.Text = "Where does the king end up?"
		q.hints = slices.Insert(q.hints, 0, saying("First find which castling is legal."))
		return step{Text: p.Castling.Color.Title() + " can castle only one way, and does.", Revise: lessonOn(shape), first: q, topics: s.topics}
	}
}

// may asks whether a castling that shows a motif of the puzzles is legal.
func may(motif, revise string) item {
	return func(random *rand.Rand) step {
		source := puzzle.NewSource(variants.Chess960, random)
		p := source.Showing(motif)
		for !telling(p) {
			p = source.Showing(motif)
		}
		return mayStep(p, revise)
	}
}

// telling reports whether a right answer to a puzzle shows anything. It does not if an attack on the
// rook's landing square gives a wrong reason for it, or if the moves alone tell which castling a rook
// served, as they do of one near a corner.
func telling(p puzzle.Puzzle) bool {
	if len(p.Trip) > 0 {
		file := p.Trip[0].Move.From().File()
		return file >= 2 && file <= 5
	}
	c := p.Castling
	return c.Legal() || len(p.Position.Attackers(c.Rook.To, c.Color.Other())) == 0
}

// briskly is may for a learner in a hurry: a right verdict needs no reason, and gets none.
func briskly(motif string) item {
	return func(random *rand.Rand) step {
		made := may(motif, "")(random)
		q, explained := made.first, made.first.weigh
		q.weigh = func(a answer) outcome {
			if result := explained(a); result.Tone != quiz.Right {
				return result
			}
			return solved(quiz.Remark{}, q.Scene)
		}
		return made
	}
}

// familiar is the shape of ordinary chess, with nothing wrong.
func familiar(random *rand.Rand) step {
	return mayStep(puzzle.NewSource(variants.Chess960, random).Shaped(practice.TwoSquares), Landing)
}

// mayInChess480 states the rule that it asks about, since only there can a king lack room. That takes
// a rook in a corner, so its twin has one too, or the rook's square would tell them apart.
func mayInChess480(motif string) item {
	return func(random *rand.Rand) step {
		source := puzzle.NewSource(variants.Chess480, random)
		p := source.Showing(motif)
		for p.Rook.File() != 0 && p.Rook.File() != variants.Chess480.Files()-1 {
			p = source.Showing(motif)
		}
		made := mayStep(p, ForRule(engine.NoRoom))
		made.Text = "Another rule, called Chess480: the king castles two squares toward its rook. " + made.Text
		return made
	}
}

// mayStep tells what a diagram cannot show: that neither piece has moved, or else the last moves.
func mayStep(p puzzle.Puzzle, revise string) step {
	s := settingOf(p)
	made := step{Revise: revise, Text: fmt.Sprintf("Neither the king nor the rook on %s has moved.", p.Rook)}
	if len(p.Trip) > 0 {
		for _, motion := range p.Trip {
			s.Played = append(s.Played, motion.Move)
		}
		s.Origin, made.Intro = p.Trip[0].Before, p.Trip
		made.Text = fmt.Sprintf("The right to %s still stood before these moves: %s.", p.Castling.Name, movetree.Written(s.Origin, s.Played))
	}
	made.first = s.askMay(p.Castling)
	made.topics = s.topics
	return made
}
