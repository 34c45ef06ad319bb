package pgn

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

const tidyGame = `[Event "Café"]
[White "Nüss"]
[Result "1-0"]

1. e4 Nf6 2. e5 d5 3. exd6 e6 4. Bb5+ c6 5. Nf3 Bxd6 6. O-O O-O 1-0
`

func TestUntidyFilesGiveTheSameGame(t *testing.T) {
	want := export(t, readOne(t, tidyGame))
	for name, changes := range map[string][]string{
		"byte order mark":      {"[Event", "\ufeff[Event"},
		"Latin-1":              {"é", "\xe9", "ü", "\xfc"},
		"separate accents":     {"é", "e\u0301"},
		"CR":                   {"\n", "\r"},
		"CRLF":                 {"\n", "\r\n"},
		"no-break spaces":      {" ", "\u00a0"},
		"tabs":                 {". ", ".\t"},
		"title":                {"[Event", "2024 Club (Open) [A]; round 1\n1. The best games\ne4 openings\n=====\n\n[Event"},
		"title on the line":    {"[Event", "Game 1: [Event"},
		"comment above":        {"[Event", "{My games}\n; all of them\n[Event"},
		"footer":               {"O-O 1-0\n", "O-O 1-0\n\nSent from my phone\n\x1a"},
		"no blank line":        {"\n\n", "\n"},
		"blank lines":          {"\n", "\n\n\n"},
		"one line":             {"\n", " "},
		"one line, no spaces":  {"\n", ""},
		"indented":             {"\n", "\n   "},
		"no result":            {"O-O 1-0", "O-O"},
		"no Result tag":        {"[Result \"1-0\"]\n", ""},
		"result twice":         {"O-O 1-0", "O-O 1-0 1-0"},
		"long dashes":          {"-", "–"},
		"spaced result":        {"1-0", "1 - 0"},
		"tight numbers":        {". ", "."},
		"bare numbers":         {". ", " "},
		"Black's numbers":      {"Nf6", "1... Nf6", "d5", "2. ... d5", "e6", "3…e6"},
		"zeros":                {"O-O", "0-0"},
		"figurines":            {"Nf", "♘f", "Bb", "♗b", "Bx", "♝x"},
		"no check marks":       {"+", ""},
		"e.p.":                 {"exd6", "exd6 e.p."},
		"e.p. attached":        {"exd6", "exd6e.p."},
		"commas":               {"Nf6", "Nf6,"},
		"escaped line":         {"\n\n", "\n% 1. d4 {\n"},
		"curly quotes":         {` "`, " “", `"]`, "”]"},
		"spaces in tags":       {"[", "[ ", `"]`, `" ]`},
		"tags in lower case":   {"Event", "event", "Result", "RESULT"},
		"no quotes":            {`"`, ""},
		"no closing bracket":   {`ss"]`, `ss"`},
		"no closing quote":     {`ss"]`, `ss]`},
		"empty comment":        {"Nf6", "Nf6 { } ()"},
		"repeated equal value": {"[White", "[White \"Nüss\"]\n[White"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := export(t, readOne(t, strings.NewReplacer(changes...).Replace(tidyGame))); got != want {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestAnnotations(t *testing.T) {
	for text, want := range map[string]string{
		"{first} 1.e4{a}{b\n c}e5":                    "{first} 1. e4 {a b c} 1... e5 *",
		"1. e4! e5?! $14 2. Nf3+= Nc6 ± N":            "1. e4 $1 e5 $6 $14 2. Nf3 $14 Nc6 $16 $146 *",
		"1. f3 e5 2. g4?? Qh4#0-1 {mate}":             "1. f3 e5 2. g4 $4 Qh4# {mate} 0-1",
		"1. e4 ; a } brace\ne5 (=) ½-½":               "1. e4 {a ) brace} 1... e5 {(=)} 1/2-1/2",
		"1. e4 ({or} 1. d4 d5 (1... f5) 1-0) {so} e5": "1. e4 ({or} 1. d4 d5 (1... f5)) {so} 1... e5 *",
		"1. d4 ⨀ d5 D 2. c4 =∞ e6↑↑ RR 3. Nc3 Δ <> ⌓": "1. d4 $22 d5 $201 2. c4 $44 e6 $32 $145 3. Nc3 $140 -- $142 *",
		"1. e4 (⌓1.d4 Δd5) ($142 1. c4) 1... ≤ e5":    "1. e4 (1. d4 $142 d5 $140) (1. c4 $142) 1... e5 $143 *",
		"1. e4 @&! e5 $256":                           "1. e4 {@&!} 1... e5 {$256} *",
		"1. e4 ({only words}) e5":                     "1. e4 {only words} 1... e5 *",
		"1. e4 -- 2. d4 Z0 3. --!":                    "1. e4 -- 2. d4 -- 3. -- $1 *",
		"1. e4 [%clk 0:01:00] e5*":                    "1. e4 {[%clk 0:01:00]} 1... e5 *",
		"1. e4 {\x1b[2J\u009b\u202eplain\a}":          "1. e4 {[2Jplain} *",
		"1. e4 {see\n[Event \"x\"]\nthere} e5":        "1. e4 {see [Event \"x\"] there} 1... e5 *",
		"[FEN \"7k/P7/8/8/8/8/8/K7 w - -\"] a8(Q)":    "1. a8=Q+ *",
	} {
		if got := movetext(t, readOne(t, text)); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestTagValues(t *testing.T) {
	for written, want := range map[string]string{
		`"a \"b\" \\ c"`:    `a "b" \ c`,
		`"John "The King""`: `John "The King"`,
		`"ends in \"`:       `ends in \`,
		`"a ["x"] b"`:       `a ["x"] b`,
		`"C:\games"`:        `C:\games`,
		`"a] [b"`:           `a] [b`,
		"\"a\x1b]0;b\a\"":   "a]0;b",
	} {
		for _, gap := range []string{"\n", " "} {
			if want == `a ["x"] b` && gap == " " {
				continue // nothing tells where such a value ends on a line of several tags
			}
			g := readOne(t, "[White "+written+"]"+gap+`[Black "B"]`+gap+"1. e4 *")
			if got := g.Tags.Get("White"); got != want || g.Tags.Get("Black") != "B" {
				t.Errorf("%s: got %q among %v", written, got, g.Tags)
			}
		}
	}
}

func TestVariantTags(t *testing.T) {
	const shuffled = `[FEN "rknnbbqr/pppppppp/8/8/8/8/PPPPPPPP/RKNNBBQR w KQkq - 0 1"]`
	cases := map[string]*variants.Variant{
		`[Event "?"]`: variants.Classical,
		shuffled:      variants.Chess960,
		`[FEN "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 1"]`: variants.Classical,
		`[BackrankVariant "dfrc"][Variant "Chess960"]`: variants.DFRC,
	}
	for _, name := range strings.Split("Chess960,Chess 960,chess-960,Fischerandom,Fischerrandom,Fischer Random,FRC,Freestyle,wild/fr", ",") {
		cases[`[Variant "`+name+`"]`] = variants.Chess960
		cases[shuffled+`[Variant "`+strings.ToUpper(name)+`"]`] = variants.Chess960
	}
	for _, name := range []string{"Standard", "From Position", "normal"} {
		cases[`[Variant "`+name+`"]`] = variants.Classical
		cases[`[Variant "`+name+`"]`+shuffled+shuffled] = variants.Chess960
	}
	for _, v := range variants.All() {
		cases[`[Variant "`+v.Name()+`"]`] = v
	}
	for tags, want := range cases {
		if g := readOne(t, tags+" *"); g.Variant != want || g.Start.Variant() != want {
			t.Errorf("%s: got %s, want %s", tags, g.Variant, want)
		}
	}
}

func TestABadGameIsNamedAndTheNextIsRead(t *testing.T) {
	for bad, want := range map[string]string{
		"\n1. e4 e5\n2. Ke3 Nc6 1-0":                                "line 4, game 1: at move 2. ",
		"1. e4 (1. d4 Sf6) e5 *":                                    "line 2, game 1: at move 1... ",
		"1. e4 {oops\n1-0":                                          "line 2, game 1: the comment that begins here has no closing }",
		"1. e4\n(1. d4 d5 1-0":                                      "line 3, game 1: the variation that begins here has no closing )",
		"[Placements \"\"] *":                                       "Placements tag cannot be followed",
		"1. e4 ) e5 *":                                              "a ) closes no variation",
		"(1. d4) 1. e4 *":                                           "before any move",
		"1. e4 f5 2. Qh5+ -- *":                                     "in check cannot pass",
		"[Variant \"Atomic\"]\n1. e4 *":                             `line 2, game 1: the variant "Atomic" is not one`,
		"[FEN \"8/8 w - -\"]\n*":                                    "line 2, game 1: the FEN needs 8 ranks",
		"[Site \"cut short\n1. e4 *":                                "the tag Site does not end",
		"[Variant \"FRC\"][Placements \"a\"] *":                     "Placements tag cannot be followed",
		"[Variant \"FRC\"][Placements \"b\"] 1. e4":                 "stops short of a whole start",
		"1. e4 {" + strings.Repeat("x", maxText+1) + "} *":          "limit of 1 MB",
		"1. e4 ;" + strings.Repeat("x", maxText+1) + "\n*":          "limit of 1 MB",
		"1. e4 " + strings.Repeat("{0123456789}", maxText/10) + "*": "limit of 1 MB",
		"[Site \"" + strings.Repeat("x", maxText+1) + "\"]\n*":      "limit of 1 MB",
		"1. e4 " + strings.Repeat("(1. d4 ", maxNesting+1) + "*":    "limit of 200",
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", maxPlies/4+1) + "*":      "limit of 250,000",
	} {
		all := readAll(t, "[Event \"bad\"]\n"+bad+"\n\n[Event \"good\"]\n1. d4 {fine} *\n")
		if len(all) != 2 || all[0].err == nil || all[1].err != nil || all[1].game.Tags.Get("Event") != "good" {
			t.Errorf("%.50q: got %v", bad, all)
		} else if got := all[0].err.Error(); !strings.Contains(got, want) || all[0].err.Tags.Get("Event") != "bad" {
			t.Errorf("%.50q: got %q, want %q", bad, got, want)
		}
	}
}

func TestTheLimitsThemselvesAreRead(t *testing.T) {
	long := strings.Repeat("x", maxText)
	g := readOne(t, `[Site "`+long+"\"]\n1. e4 {"+long+"}"+strings.Repeat("(1. d4 ", maxNesting)+strings.Repeat(")", maxNesting))
	if g.Tags.Get("Site") != long || g.Main.Plies[0].Comment != Comment(long) {
		t.Error("a long tag or comment was changed")
	}
}

func TestAMoveErrorKeepsItsKind(t *testing.T) {
	if err := readAll(t, "1. e5 *")[0].err; !errors.Is(err, engine.ErrIllegal) {
		t.Errorf("got %v", err)
	}
}

func TestWhereGamesPart(t *testing.T) {
	for text, want := range map[string]int{
		"":                                    0,
		"[Event \"a\"]\n\n[Event \"b\"]\n":    2,
		"[White \"a\"]\n1. e4\n[White \"b\"]": 2,
		"1. e4 e5 1-0 1. d4 d5 0-1\ne4 *":     3,
		"[Site \"a\"][White \"a\"]\n\n[Site \"b\"]\n1. e4": 2,
	} {
		if got := readAll(t, text); len(got) != want {
			t.Errorf("%q: %d games, want %d", text, len(got), want)
		}
	}
	if all := readAll(t, "1. e4 e5 1-0 2. Nf3 *"); len(all) != 2 || all[1].err == nil {
		t.Errorf("moves after the result were taken for a game: %v", all)
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		`[Result "1-0"] 1. e4 0-1`:                  "the Result tag says 1-0 and is kept",
		`[FEN "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1"] *`: "the right is dropped",
		`[Site "a"][White "a"][White "b"] *`:        "given twice",
		"1. e4 ☺ e5 *":                              "is not a known one",
		`[Result "adjourned"] 1. e4 *`:              "which is not a result",
		"1. e4 *\nround two\n[Event \"b\"] *":       "text between games was skipped",
	} {
		all := readAll(t, text)
		if last := all[len(all)-1]; last.err != nil || len(last.warnings) != 1 || !strings.Contains(last.warnings[0].Error(), want) {
			t.Errorf("%q: got %v", text, last)
		}
	}
}

func TestErrorsThatEndTheFile(t *testing.T) {
	if _, err := NewReader(strings.NewReader("Dear Sam,\nhere is the game.")).Read(); !errors.Is(err, ErrNoGames) {
		t.Errorf("a letter gives %v", err)
	}
	failure := errors.New("the disk is gone")
	broken := io.MultiReader(strings.NewReader(`[Event "?"] 1. e4 e5`), iotest.ErrReader(failure))
	if _, err := NewReader(broken).Read(); !errors.Is(err, failure) {
		t.Errorf("half a game gives %v", err)
	}
}
