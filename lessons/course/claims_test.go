package course

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

var pieceOnSquare = regexp.MustCompile(`\b(king|queen|rook|bishop|knight|pawn|archbishop|chancellor) (?:is |was |stands )?on ([a-j][1-8])\b`)

// Whatever a step says of "the rook on d8" must be so at some moment of that step, or of a castling in it.
func TestPiecesStandWhereTheWordsSay(t *testing.T) {
	for i, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		blocks, run := (&reader{}).split(string(source))[1:], Begin(All()[i])
		for more := true; more; more = run.Next() {
			scene, b := run.Scene(), blocks[run.Index()]
			for !run.Solved() {
				run.Answer(run.question.solution)
			}
			for _, f := range b.all("say", "ask", "hint", "then", "right", "wrong", "if") {
				for _, claim := range pieceOnSquare.FindAllStringSubmatch(f.value, -1) {
					square, _ := engine.ParseSquare(claim[2])
					if !everStands(scene, claim[1], square) {
						t.Errorf("%s, line %d: there is no %s", path.Base(file), f.line, claim[0])
					}
				}
			}
		}
	}
}

func everStands(scene quiz.Scene, kind string, square engine.Square) bool {
	if !scene.HasPosition() {
		return engine.KindOf(scene.White[square.File()]).String() == kind
	}
	positions := []engine.Position{scene.Origin, scene.Position}
	for _, side := range bothSides {
		if m, legal := scene.Position.CastlingMove(side); legal {
			positions = append(positions, scene.Position.Play(m))
		}
	}
	return slices.ContainsFunc(positions, func(p engine.Position) bool { return p.At(square).Kind().String() == kind })
}

func TestArmiesCouldComeFromAGame(t *testing.T) {
	eachQuestion(t, func(where string, fresh func() *Run) {
		scene := fresh().Scene()
		if !scene.HasPosition() {
			return
		}
		army := scene.Variant.Default().White + strings.Repeat("P", scene.Variant.Files())
		for _, c := range []engine.Color{engine.White, engine.Black} {
			for _, letter := range []byte(army) {
				if squares := scene.Position.Find(engine.PieceOf(c, engine.KindOf(letter))); len(squares) > strings.Count(army, string(letter)) {
					t.Errorf("%s: %s has %c on %v", where, c, letter, squares)
				}
			}
			b := scene.Position.Find(engine.PieceOf(c, engine.Bishop))
			if len(b) == 2 && b[0].IsDark() == b[1].IsDark() && !scene.Variant.HasAdjustment() {
				t.Errorf("%s: %s has bishops on %v", where, c, b)
			}
		}
	})
}

func TestFiguresInTheWords(t *testing.T) {
	onMoveOne := 0
	for number := range variants.Chess960.Count() {
		start, _ := variants.Chess960.Start(number)
		p := engine.NewPosition(start)
		for _, side := range bothSides {
			if c := p.Castling(engine.White, side); c.Legal() {
				if onMoveOne++; !traits["swap"](p, c) {
					t.Errorf("%s castles on move 1 without a swap", start)
				}
			}
		}
	}
	exam, _ := Named(Exam)
	for claim, holds := range map[string]bool{
		"162 of the 960":     onMoveOne == 162,
		"5,040 starts":       variants.Shuffle.Count() == 5040,
		"make 256 starts":    variants.Chess256.Count() == 256,
		"Fourteen questions": len(exam.steps) == 14,
	} {
		states := func(file string) bool {
			source, _ := shipped.ReadFile(file)
			return strings.Contains(string(source), claim)
		}
		if !holds || !slices.ContainsFunc(shippedFiles(), states) {
			t.Errorf("%q is untrue, or no longer claimed", claim)
		}
	}
}

// In the lesson on judgement, each move asked for must be about the best, and each move that the
// lesson warns against clearly worse.
func TestStockfishAgreesOnWhenToCastle(t *testing.T) {
	const depth, aboutEqual, clearlyWorse = 10, 70, 50
	stockfish, err := computer.Open(t.Context(), computer.Spec{Path: testkit.Peer(t, "stockfish")}, variants.Chess960, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer stockfish.Close()
	score := func(p engine.Position, only ...engine.Move) computer.Score {
		report, err := stockfish.Search(t.Context(), computer.Request{Start: p, Only: only, Limits: computer.Limits{Depth: depth}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return report.Lines[0].Score
	}
	lesson, _ := Named(WhenToCastle)
	for i, step := range lesson.steps {
		p := step.first.Scene.Position
		wanted, _ := p.ParseMove(step.first.solution)
		best, asked := score(p), score(p, wanted)
		if t.Logf("step %d: best %d, %s %d", i+1, best, p.SAN(wanted), asked); asked < best-aboutEqual {
			t.Errorf("step %d: %s scores %d, and the best move %d", i+1, p.SAN(wanted), asked, best)
		}
		for spelling := range step.replies {
			m, _ := p.ParseMove(spelling)
			warned := score(p, m)
			if t.Logf("  %s %d", p.SAN(m), warned); warned > asked-clearlyWorse {
				t.Errorf("step %d: %s scores %d, against %d", i+1, p.SAN(m), warned, asked)
			}
		}
	}
}
