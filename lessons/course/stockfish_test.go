package course

import (
	"flag"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

var depth = flag.Int("depth", 12, "how deep Stockfish checks the lessons' claims; the many single moves get four plies less")

// The margins, in hundredths of a pawn.
const (
	worse        = 30
	aboutEqual   = 60
	clearlyWorse = 70
	// aBlunder is what a move that is called right may not lose, unless the game stays decided.
	aBlunder, decided = 180, 400
)

// An arbiter scores moves: by Stockfish, or by the built-in engine on the wide board, which Stockfish lacks.
type arbiter struct {
	t       *testing.T
	depth   int
	engines map[*variants.Variant]computer.Engine
}

func newArbiter(t *testing.T, depth int) *arbiter {
	testkit.Peer(t, "stockfish")
	return &arbiter{t, depth, map[*variants.Variant]computer.Engine{}}
}

// score is the mover's after the best of some moves, or of all. Every mate counts the same.
func (a *arbiter) score(p engine.Position, only ...engine.Move) int {
	v := p.Variant()
	if a.engines[v] == nil {
		spec := computer.Strongest
		if v.Files() == variants.Chess960.Files() {
			spec = computer.Spec{Path: testkit.Peer(a.t, "stockfish")}
		}
		opened, err := computer.OpenWith(a.t.Context(), spec, v, computer.Settings{Hash: 2})
		if err != nil {
			a.t.Fatal(err)
		}
		a.engines[v] = opened
		a.t.Cleanup(func() { _ = opened.Close() })
	}
	// Each search starts afresh, so that a change to one lesson moves no score in another.
	if err := a.engines[v].Clear(a.t.Context()); err != nil {
		a.t.Fatal(err)
	}
	report, err := a.engines[v].Search(a.t.Context(), computer.Request{Start: p, Only: only, Limits: computer.Limits{Depth: a.depth}}, nil)
	if err != nil {
		a.t.Fatal(err)
	}
	return max(-2000, min(2000, int(report.Lines[0].Score)))
}

// holds checks one claim: a verb, and the moves that it is made of, after any moves before a colon.
func (a *arbiter) holds(p engine.Position, claim string) error {
	if line, rest, found := strings.Cut(claim, ":"); found {
		for spelling := range strings.FieldsSeq(line) {
			m, err := claimedMove(p, spelling)
			if err != nil {
				return err
			}
			p = p.Play(m)
		}
		claim = rest
	}
	words := strings.Fields(claim)
	verb, asItStands := words[0], p
	if verb == "threat" {
		p = p.Play(engine.NullMove)
	}
	for _, spelling := range words[1:] {
		m, err := claimedMove(p, spelling)
		if err != nil {
			return err
		}
		own, other := a.score(p, m), a.score(p, slices.DeleteFunc(p.Moves(), func(o engine.Move) bool { return o == m })...)
		if !map[string]bool{
			"best":  own >= other-aboutEqual,
			"only":  own >= other+clearlyWorse,
			"worse": own <= other-clearlyWorse,
			"wins":  own >= clearlyWorse,
			// A threat is what the engine would play, and gains by the free move.
			"threat": verb == "threat" && own >= other && own >= -a.score(asItStands)+clearlyWorse,
		}[verb] {
			return fmt.Errorf("%s scores %d, and the best other move %d", spelling, own, other)
		}
	}
	return nil
}

var (
	judgement = regexp.MustCompile(`(?i)\b(threat\w*|best|better|worse|wins?|mistake|blunder|sound|punish|only one move|good move)\b`)
	claimLine = regexp.MustCompile(`(?m)^# engine: (.*)$`)
)

// A step that passes judgement states it again in an "# engine:" comment, which must be true.
func TestStockfishAgreesWithWhatTheLessonsSay(t *testing.T) {
	a, checked := newArbiter(t, *depth), 0
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		lesson, _ := Named(nameOf(file))
		texts := regexp.MustCompile(`(?m)^(step|check)\r?$`).Split(string(source), -1)[1:]
		for i, text := range texts {
			where, claims := fmt.Sprintf("%s, step %d", path.Base(file), i+1), claimLine.FindStringSubmatch(text)
			if claims == nil {
				if word := judgement.FindString(text); word != "" {
					t.Errorf("%s says %q, and has no claim to check", where, word)
				}
				continue
			}
			for claim := range strings.SplitSeq(claims[1], ";") {
				checked++
				if err := a.holds(lesson.steps[i].first.Scene.Position, claim); err != nil {
					t.Errorf("%s, %q: %v", where, claim, err)
				}
			}
		}
	}
	t.Logf("%d claims", checked)
}

// Every legal move is given to every question that wants one.
func TestStockfishAgreesWithEveryMoveAcceptedOrRefuted(t *testing.T) {
	a, accepted, refuted := newArbiter(t, *depth-4), 0, 0
	eachQuestion(t, func(where string, fresh func() *Run) {
		q := fresh().question
		if q.Wants != quiz.Move {
			return
		}
		p := q.Scene.Position
		best := a.score(p)
		for _, m := range p.Moves() {
			switch feedback := fresh().Answer(m.String()); {
			case feedback.Tone == quiz.Right:
				accepted++
				if score := a.score(p, m); score < min(best-aBlunder, decided) {
					t.Errorf("%s: %s is called right, and scores %d against %d", where, p.SAN(m), score, best)
				}
			case judge.Suspect(p, m) != 0 && strings.Contains(feedback.Text, judge.Punishment(p, m, judge.Suspect(p, m)).Text):
				refuted++
				if left := -a.score(p.Play(m), judge.Suspect(p, m)); left > best-worse {
					t.Errorf("%s: %q, which leaves %d against %d", where, feedback.Text, left, best)
				}
			}
		}
	})
	t.Logf("%d moves accepted, %d refuted", accepted, refuted)
}
