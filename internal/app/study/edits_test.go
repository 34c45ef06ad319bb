package study

import (
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

func TestEdits(t *testing.T) {
	const forked = "1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3 d5)) {as played} (1... e6) 2. Nf3 *"
	for _, c := range []struct{ name, game, lines, want, at string }{
		{"several moves", "", "1.e4 e5, 2. Nf3 2... Nc6 3 Bb5 3. ... a6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *", "a6"},
		{"numbered as a list", "", "1) e4 f6 2) Qh5+ ch g6 1 - 0", "1. e4 f6 2. Qh5+ g6 1-0", "g6"},
		{"a move spelt out", "", "e2 e4|e7-e5 g1f3", "1. e4 e5 2. Nf3 *", "Nf3"},
		{"black's number without dots", "", "e4|1. e5", "1. e4 e5 *", "e5"},
		{"marks among the moves", "", "e4!?+= {Best by test} e5 ± (c5 $1 {Sharp}) Nf3 ½-½", "1. e4 $5 $14 {Best by test} 1... e5 $16 (1... c5 $1 {Sharp}) 2. Nf3 1/2-1/2", "Nf3"},
		{"castling with zeros", `[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"] *`, "0-0 0-0-0 0-1", "1. O-O O-O-O 0-1", "O-O-O"},
		{"a mate is the result", "", "f3 e5 g4 Qh4", "1. f3 e5 2. g4 Qh4# 0-1", "Qh4#"},
		{"and goes with it", "", "f3 e5 g4 Qh4|delete", "1. f3 e5 2. g4 *", "g4"},
		{"another move is a variation", "1. e4 e5 *", "forward|c5 Nf3", "1. e4 e5 (1... c5 2. Nf3) *", "Nf3"},
		{"a number says where", "1. e4 e5 2. Nf3 *", "end|1... c5", "1. e4 e5 (1... c5) 2. Nf3 *", "c5"},
		{"the other side moves after a pass", "", "e4 -- d4", "1. e4 -- 2. d4 *", "d4"},
		{"a finished game is not lengthened", "1. e4 e5 1-0", "end|Nf3|leave|end|d4", "1. e4 e5 (1... e5 2. Nf3 (2. d4)) 1-0", "d4"},
		{"unless that is asked for", "1. e4 e5! {Solid} 1-0", "end|Nf3|mainline|Nc6", "1. e4 e5 $1 {Solid} 2. Nf3 Nc6 1-0", "Nc6"},
		{"or its end is being mended", "1. e4 e5 1-0", "end|delete|c5 Nf3", "1. e4 c5 2. Nf3 1-0", "Nf3"},
		{"a sequel goes whole", "1. e4 e5 1-0", "end|Nf3|delete", "1. e4 e5 1-0", "e5"},

		{"promote", forked, "e4 c5 c3|promote", "1. e4 e5 ({Or} 1... c5 2. c3 (2. Nf3) 2... d5) {as played} (1... e6) 2. Nf3 *", "c3"},
		{"mainline", forked, "e4 c5 c3|mainline", "1. e4 c5 {Or} (1... e5 {as played} 2. Nf3) (1... e6) 2. c3 (2. Nf3) 2... d5 *", "c3"},
		{"delete a variation", forked, "e4 c5|delete", "1. e4 e5 {as played} (1... e6) 2. Nf3 *", "e4"},
		{"delete the game's move", forked, "e4 e5|delete", "1. e4 c5 {Or} (1... e6) 2. Nf3 (2. c3 d5) *", "e4"},
		{"undo", forked, "e4 c5|delete|undo", forked, "c5"},
		{"redo", "", "e4|e5|undo|undo|redo", "1. e4 *", "e4"},
		{"round the alternatives", forked, "e4 e5|next line|next line|next line|previous line", forked, "e6"},
		{"fork to fork", forked, "e4 c5 c3 d5|previous fork|previous fork", forked, "e4"},

		{"correct by number", "", "e4 e5 Nf3 Nc6 Bb5 {Spanish} a6|correct 1. d4|undo|correct 1... c5", "1. e4 c5 2. Nf3 Nc6 3. Bb5 {Spanish} 3... a6 *", "a6"},
		{"correct the move on the board", "1. e4 e5 2. Nf3 (2. f4) Nc6 *", "1...|correct|e6", "1. e4 e6 2. Nf3 (2. f4) 2... Nc6 *", "e6"},
		{"correct two", "1. e4 e5 2. Nf3 Nc6 *", "1|correct d4 d5", "1. d4 d5 2. Nf3 Nc6 *", "d5"},
		{"correct to a move just tried", "1. e4 e5 2. Nf3 *", "d4|correct", "1. d4 e5 2. Nf3 *", "d4"},
		{"the same, by its number", "", "e4 e5 Nf3|1. d4 {Sic}|correct 1. d4!", "1. d4 $1 {Sic} 1... e5 2. Nf3 *", "d4"},
		{"a later move is read as it is written", "1. Nf3 a6 2. Ng5 *", "correct 1. Nh3", "1. Nh3 a6 2. Ng5 *", "Nh3"},
		{"stale scores go", "1. e4 {[%eval 0.3] [%clk 0:05:00]} e5 {[%review 1 0 g1f3] Hm} *", "correct 1. d4", "1. d4 {[%clk 0:05:00]} 1... e5 {Hm} *", "d4"},
		{"an illegal variation goes", "1. e4 e5 2. Nf3 (2. Bc4) {Normal} *", "correct 1. d4", "1. d4 e5 2. Nf3 {Normal} *", "d4"},
		{"the line stops at an illegal move", "1. e4 e5 2. Bc4 (2. a3) Nf6 3. Nc3 1-0", "correct 1. d4", "1. d4 e5 1-0", "e5"},
		{"and the rest follows its mending", "1. e4 e5 2. Bc4 Nf6 3. Nc3 1-0", "correct 1. d4|Bf4|rest", "1. d4 e5 2. Bf4 Nf6 3. Nc3 1-0", "Nc3"},
		{"insert", "1. e4 e5 2. Nc3 Nf6 *", "insert 2. a3 a6", "1. e4 e5 2. a3 a6 3. Nc3 Nf6 *", "a6"},
		{"another start keeps the moves", "", "c4 e6 Nc3|setup QNBRKBRN", "1. c4 e6 2. Nc3 *", ""},

		{"comment", "1. e4 {Old [%clk 0:04:00]} *", "end|comment  New   words ", "1. e4 {New words [%clk 0:04:00]} *", "e4"},
		{"no comment", "1. e4 {Old} *", "end|comment|", "1. e4 *", "e4"},
		{"a comment stays text", "", "e4|comment } 1-0 {x [%cal Ge2e4] [\u200b%clk 1]\x1b", "1. e4 {) 1-0 (x [ %cal Ge2e4] [ %clk 1]} *", "e4"},
		{"glyphs of a kind replace each other", "", "e4|!|±|glyph blunder|glyph =|glyph novelty", "1. e4 $4 $10 $146 *", "e4"},
		{"the same glyph again", "", "e4!|!", "1. e4 *", "e4"},
		{"a glyph from the list", "", "e4|glyph|?", "1. e4 $2 *", "e4"},
		{"shapes", "", "arrow g1f3 e2 e4|mark d5, e5 red|arrow g1-f3|mark e5", "{[%csl Rd5] [%cal Ge2e4,Rg1f3]} *", ""},
		{"shapes that a file has twice", "1. e4 {[%cal Ge2e4] Hm [%cal Od2d4]} *", "end|mark a1", "1. e4 {Hm [%csl Ga1] [%cal Ge2e4,Od2d4]} *", "e4"},
		{"erase", "1. e4 {[%csl Ra1] Hm [%cal Ge2e4]} *", "end|erase", "1. e4 {Hm} *", "e4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var to route.Study
			if c.game != "" {
				to = ofText(c.game)
			}
			s := open(t, t.TempDir(), to)
			must(t, s, strings.Split(c.lines, "|")...)
			var at string
			if s.at.Parent != nil {
				at = s.at.SAN()
			}
			if got := movetext(s); got != c.want || at != c.at {
				t.Errorf("got  %s at %q\nwant %s at %q", got, at, c.want, c.at)
			}
		})
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	s := open(t, t.TempDir(), ofText("1. e4 e5 2. Nf3 *"))
	must(t, s, "end")
	for line, because := range map[string]string{
		"coment e4 is good": "say help", "Nc3": "Black is to move, and -- passes", "9. Nc6": "no place for move 9, and its nearest is Black's move 2",
		"(Nc6)": "a bracket must follow", "promote": "main line already", "correct Nf6": "Nf6 is illegal", "correct 2... Nc6": "no move there",
		"insert Nc6": "each side", "glyph wow": "no glyph", "arrow e2": "arrow g1f3", "mark j1": "off the board", "mark e4 pink": "green, red, yellow or blue",
		"tag FEN x": "written for you", "tag Wh!te x": "cannot name a tag", "tag date 01/02/2026": "year first", "tag date 2026-02-30": "not a date",
		"tag whiteelo strong": "not a rating", "result 2-0": "not a result", "setup 960": "959", "setup b,a": "stop short", "add": "say analysis", "rest": "no moves are waiting",
	} {
		if refused(t, s, line, because); s.Unsaved() || s.at.Ply != 3 {
			t.Fatalf("%s left %s at ply %d", line, movetext(s), s.at.Ply)
		}
	}
}

func TestALineIsPlayedAsFarAsItGoesAndTheRestWaits(t *testing.T) {
	for _, c := range []struct{ typed, because, mending string }{
		{"e4 e5 Nf6 Nc6 Bb5 1-0", "at White's move 2, Nf6 is illegal", "Nf3"},
		{"e4 e5 Nc6 Bb5 1-0", "at White's move 2, Nc6 is illegal", "Nf3"},
		{"1. e4 e5 3. Bb5 1-0", "the number 3. stands where White's move 2 is due", "Nf3 Nc6"},
		{"e3 e5 Nf3 Nc6 Bb6 1-0", "Bb6 is illegal", "correct 1. e4|Bb5"},
	} {
		s := open(t, t.TempDir(), route.Study{})
		refused(t, s, c.typed, c.because)
		must(t, s, strings.Split(c.mending+"|rest", "|")...)
		if got := movetext(s); got != "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0" || s.Waiting() != nil {
			t.Errorf("%s: got %s, with %v waiting", c.typed, got, s.Waiting())
		}
	}
}

func TestWaitingMovesKeepTheirNotesAndVariations(t *testing.T) {
	s := open(t, t.TempDir(), route.Study{})
	must(t, s, "e4 e5 Bc4 {Hm} (Nf3 Nc6 (d6 d4) Bb5 a6) Nf6 ({Or} Bc5 b4) Nc3", "correct 1. d4", "Bg5", "rest")
	want := "1. d4 e5 2. Bg5 {Hm} (2. Nf3 Nc6 (2... d6)) 2... Nf6 (2... Bc5 {Or} 3. b4) 3. Nc3 *"
	if got := movetext(s); got != want || s.Waiting() != nil {
		t.Errorf("got %s, with %v waiting", got, s.Waiting())
	}
}

func TestMovesAreTypedInThePlayersLetters(t *testing.T) {
	host := hostIn(t.TempDir())
	if err := host.ReadAs("de", ""); err != nil {
		t.Fatal(err)
	}
	s := openIn(t, host, route.Study{})
	defer closeStudy(s)
	must(t, s, "e4 e5 Lc4 Sf6 Sc3", "correct 1. d4", "Lf4", "rest")
	if got := movetext(s); got != "1. d4 e5 2. Bf4 Nf6 3. Nc3 *" {
		t.Error(got)
	}
}

func TestTags(t *testing.T) {
	s := open(t, t.TempDir(), ofText(`[MyTag "x"] [BackrankReason "resignation"] [PlyCount "1"] 1. e4 1-0`))
	must(t, s, `tag white Ada "Ace" L\`, `tag [Black "Bo"]`, "tag date 2026/3/1", "tag mytag", "", "tag", "event", "Club night", "result draw", "end", "delete")
	written, _ := pgnfile.Text(s.Game)
	const want = `[Event "Club night"] [Site "?"] [Date "2026.03.01"] [Round "?"] [White "Ada \"Ace\" L\\"] [Black "Bo"] [Result "1/2-1/2"] [PlyCount "0"] 1/2-1/2`
	if got := strings.Join(strings.Fields(written), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheStartIsGivenInAnyWay(t *testing.T) {
	for line, want := range map[string]string{
		"294": "Chess960 #294 QNBRKBRN", "qnbrkbrn": "Chess960 #294 QNBRKBRN", "start 0": "Chess960 #0 BBQNNRKR", "setup dfrc 518/294": "RNBQKBNR/QNBRKBRN",
		"setup e,a,h,c,f,d,b,g": "#518", "variant mcrc": "RNABQKBCNR", "setup rk5r/8/8/8/8/8/8/RK5R b HAha - 0 9": "Chess960",
	} {
		s := open(t, t.TempDir(), route.Study{})
		if must(t, s, line); !strings.HasSuffix(s.Title, want) && !strings.Contains(s.Title, want+" ") || !s.Unsaved() {
			t.Errorf("%s gives %s", line, s.Title)
		}
	}
}

func TestPlacementsAreSteppedThrough(t *testing.T) {
	for game, steps := range map[string][][2]string{
		`[Variant "Chess960"] [Placements "b,a,g,c,d,f,e,h"] 1. e4 *`: {
			{"back", "RKBBNQR."}, {"start", "........"}, {"back", "........"}, {"forward", ".K......"}, {"end", ""}, {"start", ""}, {"back", "RKBBNQR."}, {"e4", ""},
		},
		`[Variant "Chess960"] [Placements "b,a"] *`: {{"forward", "RK......"}, {"back", ".K......"}, {"tag White Ada", "RK......"}, {"undo", "RK......"}},
	} {
		s := open(t, t.TempDir(), ofText(game))
		for _, step := range steps {
			must(t, s, step[0])
			var rank string
			if built, placing := s.Placed(); placing {
				rank, _ = built.Ranks()
			}
			if rank != step[1] {
				t.Fatalf("%s: %s shows %q, want %q", game, step[0], rank, step[1])
			}
		}
	}
}

func TestAStudyCannotOutgrowWhatIsRead(t *testing.T) {
	at := movetree.New(engine.NewPosition(variants.Classical.Default()))
	for i := range maxNesting {
		at.Add(engine.NullMove)
		m, _ := at.Position.ParseMove([]string{"Nf3", "Nf6", "Ng1", "Ng8"}[i%4])
		at = at.Add(m)
	}
	s := open(t, t.TempDir(), route.Study{At: at})
	must(t, s, "e4", "back")
	refused(t, s, "d4", "limit of 200")
	written, _ := pgnfile.Text(s.Game)
	if _, err := pgn.NewReader(strings.NewReader(written)).Read(); err != nil || len(s.at.Children) != 1 || s.at.Ply != maxNesting {
		t.Errorf("%v, with %d ways on at ply %d", err, len(s.at.Children), s.at.Ply)
	}
}
