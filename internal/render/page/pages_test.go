package page

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

var markup = regexp.MustCompile(`(?s)<head>.*?</head>|<svg.*?</svg>|<[^>]*>`)

// read returns the words of each sheet that a page asks for, with a bar after each paragraph.
func read(t *testing.T, p Page) []string {
	t.Helper()
	sheets := strings.Split(printed(t, p), `<div class="new-sheet">`)
	for i, sheet := range sheets {
		sheet = markup.ReplaceAllString(strings.NewReplacer("</p>", "| ", "</figcaption>", "| ").Replace(sheet), "")
		sheets[i] = strings.Join(strings.Fields(html.UnescapeString(sheet)), " ")
	}
	return sheets
}

func wantIn(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in %q", phrase, text)
		}
	}
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestAWorksheetHasSixToASheetAndItsAnswersApart(t *testing.T) {
	source := puzzle.NewSource(variants.Chess960, seeded())
	var puzzles []puzzle.Puzzle
	for range 7 {
		puzzles = append(puzzles, source.Deal(puzzle.Mixed))
	}
	sheets := read(t, Puzzles(variants.Chess960, puzzles))
	if len(sheets) != 3 {
		t.Fatalf("%d sheets, want 3", len(sheets))
	}
	for i, p := range puzzles {
		wantIn(t, sheets[i/6], string(rune('1'+i))+" "+p.Position.Turn().Title()+" to move", p.Prompt)
		if wantIn(t, sheets[2], p.Explanation); strings.Contains(sheets[i/6], p.Explanation) {
			t.Errorf("answer %d is beside its question", i+1)
		}
	}
}

func TestEveryLessonMakesAHandoutWithADiagramAStep(t *testing.T) {
	for _, lesson := range course.All() {
		page := printed(t, Handout(lesson, seeded()))
		if got := strings.Count(page, `class="board`); got != lesson.Steps() || strings.Contains(page, "Type revise") {
			t.Errorf("%s has %d diagrams for %d steps, or speaks of revising", lesson.ID, got, lesson.Steps())
		}
	}
}

func TestAHandoutDrawsItsExamplesAndNotItsTest(t *testing.T) {
	const attacked = "position: 1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1\ndo: may O-O\n"
	lesson, err := course.Read("a.lesson", strings.NewReader("title: A\n\nstep\n"+attacked+"\nstep\ndo: move O-O-O\n\ncheck\n"+attacked))
	if err != nil {
		t.Fatal(err)
	}
	p := Handout(lesson, nil)
	worked, played, asked := p.Parts[0].(example).Figure, p.Parts[1].(example).Figure, p.Parts[3].(questions).Questions[0]
	if len(played.Castlings) != 1 || played.Castlings[0].King.To.String() != "c1" || len(worked.Attacks) != 1 || worked.Attacks[0].To.String() != "d1" {
		t.Errorf("the examples draw %+v and %+v", worked, played)
	}
	if f := asked.Figure; len(f.Castlings)+len(f.Attacks)+len(f.Crosses) > 0 || asked.Prompt != "May White play O-O now?" || asked.Answer != "No." {
		t.Errorf("the test is %+v", asked)
	}
}

func TestAGameReadsAsInABook(t *testing.T) {
	g, err := pgn.NewReader(strings.NewReader(`[White "<i>Żółć</i>"] [Black "王"] [Round "3"]
		{Before.} 1. f3?! {Weak. [%clk 0:05:00]} e5 (1... d5 {or} 2. d4 (2. e4 $201) Nf6 $14) {Back.} 2. g4 {[%cal Rd8h4,Gj1j2]} Qh4# 0-1`)).Read()
	if err != nil {
		t.Fatal(err)
	}
	p := Games(engine.White, g)
	wantIn(t, read(t, p)[0], "<i>Żółć</i> v 王", "Round 3", "The start| Before.| 1. f3?!| Weak.| 1... e5| 1... d5 or 2. d4 (2. e4) 2... Nf6 +=",
		"Back.| Analysis, after 2. e4| 2. g4| After 2. g4| 2... Qh4#| After 2... Qh4#| Black wins by checkmate (0-1)")
	passages := p.Parts[0].(*score).Passages
	f := passages[slices.IndexFunc(passages, func(p passage) bool { return p.Caption == "After 2. g4" })].Figure
	if len(f.Attacks) != 1 || len(f.Moves) != 0 {
		t.Errorf("the arrows are %v and %v; want only the one that is on the board", f.Attacks, f.Moves)
	}
}

func TestAPosterGivesTheCastlingSquares(t *testing.T) {
	same, _ := variants.Chess960.ParseRank("QNBRKBRN")
	double, _ := variants.DFRC.Parse("518/294")
	sheets := read(t, Posters("Rounds", Poster{Heading: "Round 1", Start: same}, Poster{Start: double}))
	wantIn(t, sheets[0], "Round 1", "#294", "O-O-O King e1 to c1, rook stays on d1.", "O-O King e1 to g1, rook g1 to f1.")
	wantIn(t, sheets[1], "White's O-O King e1 to g1, rook h1 to f1.", "Black's O-O King e8 to g8, rook g8 to f8.")
}

func TestEveryVariantHasACastlingCard(t *testing.T) {
	for _, v := range variants.All() {
		card := read(t, CastlingCard(v))[0]
		wantIn(t, card, v.CastlingName(variants.Low)+" ", "would cross", "would end in check")
		if v == variants.Chess960 {
			wantIn(t, card, "Always g1 and f1", "swap places", "The king stays", "The rook stays", "away from its rook")
		}
		if _, _, hasRoom := v.Landing(1, 0); strings.Contains(card, "two squares to go to") == hasRoom {
			t.Errorf("%s is wrong about the king's room", v)
		}
	}
}

func TestACertificateIsOnlyForAPass(t *testing.T) {
	learner, today := store.Learner{Name: "Żółć <b>"}, time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)
	learner.Finish(course.TestOut, course.Result{Right: 6, Asked: 6})
	learner.Finish(course.Exam, course.Result{Right: 16, Asked: 20})
	if _, err := Certificate(learner, today); err == nil {
		t.Error("16 of 20 earned a certificate")
	}
	learner.Finish(course.Exam, course.Result{Right: 17, Asked: 20})
	p, err := Certificate(learner, today)
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, read(t, p)[0], "Żółć <b>", "17 of 20", "4 March 2026")
}

func TestNoLessonOnPaperSpeaksOfKeysOrClicks(t *testing.T) {
	ofTheScreen := regexp.MustCompile(`(?i)[^.|]*\b(type (O-O|[KQRBN]?[a-h][1-8])|click|point to)\b[^|]*`)
	for _, lesson := range slices.DeleteFunc(slices.Clone(course.All()), (*course.Lesson).Drawn) {
		teaching, scored := lesson.Apart(nil)
		var all []Question
		for _, q := range append(teaching, scored...) {
			if !q.State().Question.OnlyWaits() {
				all = append(all, ofQuiz(q))
			}
		}
		if said := ofTheScreen.FindString(strings.Join(read(t, Worksheet("", "", all)), "|")); said != "" {
			t.Errorf("%s: %q", lesson.ID, said)
		}
	}
}

func TestAStepThatNamesItsCastlingAsksOnPaperWhereThePiecesLand(t *testing.T) {
	lesson, _ := course.Named("short-landing")
	teaching, _ := lesson.Apart(nil)
	if q := ofQuiz(teaching[2]); !strings.HasSuffix(q.Prompt, "White plays O-O.") || len(q.Blanks) != 2 || q.Answer != "g1, f1." {
		t.Errorf("%q, %q, %q", q.Prompt, q.Blanks, q.Answer)
	}
}
