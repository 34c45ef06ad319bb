package study

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// awkwardText is made of what could end a comment or a tag early, or pass for something else.
var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"word", " ", "  ", "{", "}", "(", ")", "[", "]", "[%", "%", "cal Ge2e4]", `"`, `\`, ";", "1-0", "$3", "é", "e\u0301", "王", "\u200b", "\u00a0", "\x1b", "\n", `[Event "x"]`,
	strings.Repeat("long", 20),
}), 1, 8), func(parts []string) string { return strings.Join(parts, "") })

func anyMoves(t *rapid.T, p engine.Position, count int) string {
	var written []string
	for ; count > 0 && p.HasMoves(); count-- {
		m := rapid.SampledFrom(p.Moves()).Draw(t, "move")
		written, p = append(written, p.SAN(m)), p.Play(m)
	}
	return strings.Join(written, " ")
}

func anyNode(t *rapid.T, root *movetree.Node) *movetree.Node {
	nodes := []*movetree.Node{root}
	for i := 0; i < len(nodes); i++ {
		nodes = append(nodes, nodes[i].Children...)
	}
	return nodes[len(nodes)-1-rapid.IntRange(0, len(nodes)-1).Draw(t, "node")]
}

// anyEdit is a line that a player might type. Some are refused.
func anyEdit(t *rapid.T, s *Session) string {
	p, square := s.at.Position, rapid.StringMatching("[a-h][1-8]")
	switch rapid.IntRange(0, 14).Draw(t, "edit") {
	case 0, 1, 2:
		return anyMoves(t, p, rapid.IntRange(1, 6).Draw(t, "plies"))
	case 3:
		return fmt.Sprintf("%s {%s} ({%s} %s) {%[2]s}", anyMoves(t, p, 1), awkwardText.Draw(t, "after"), awkwardText.Draw(t, "before"), anyMoves(t, p, 2))
	case 4:
		return "correct " + anyMoves(t, s.at.At(s.at.Ply-1).Position, rapid.IntRange(0, 2).Draw(t, "plies"))
	case 5:
		return "insert " + anyMoves(t, p, 2)
	case 6:
		return "comment " + awkwardText.Draw(t, "comment")
	case 7:
		return "glyph " + rapid.SampledFrom(movetree.Signs).Draw(t, "sign").Glyph.String()
	case 8:
		return "arrow " + square.Draw(t, "from") + square.Draw(t, "to") + " " + rapid.SampledFrom(movetree.Inks).Draw(t, "ink").String()
	case 9:
		return "tag " + rapid.SampledFrom([]string{"White", "Event", "Other"}).Draw(t, "tag") + " " + awkwardText.Draw(t, "value")
	case 10:
		return rapid.SampledFrom([]string{"mark e4", "erase", "result 1-0", "result *", "setup random", "--", "rest", "discard"}).Draw(t, "word")
	}
	return rapid.SampledFrom([]string{"promote", "mainline", "delete", "undo", "redo"}).Draw(t, "word")
}

// whole is all that a study holds: the tree on the board, and the tags and result.
func whole(s *Session) string {
	tags := map[string]string{}
	for _, name := range []string{"White", "Event", "Other"} {
		tags[name] = pgnfile.Known(s.Game.Tags, name)
	}
	return fmt.Sprintf("%s %s %q %s %s", s.Game.Variant, s.Root().Position.FEN(), tags, s.Game.Result, outline(s.Root()))
}

func TestAfterAnyEditsSavingAndReadingGivesTheSameStudy(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("960") // it is a number
	}
	const before, after = "Club games\r\n\r\n[White \"Zoë\"]\r\n1.d4 *\r\n", "\r\n% a note\r\n1. c4 1-0"
	top, runs := t.TempDir(), 0
	rapid.Check(t, func(t *rapid.T) {
		runs++
		dir := filepath.Join(top, fmt.Sprint(runs))
		host, path := hostIn(dir), dir+".pgn"
		v := rapid.SampledFrom(variants.All()).Draw(t, "variant")
		blank := openIn(t, host, route.ToStudy(engine.NewPosition(v.Random(host.Random))))
		game, _ := pgnfile.Text(blank.Game)
		if err := os.WriteFile(path, []byte(before+strings.TrimSpace(game)+after), 0o600); err != nil {
			t.Fatalf("%v", err)
		}

		s := openIn(t, host, ofFile(path, 2))
		defer closeStudy(s)
		first := whole(s)
		for range rapid.IntRange(10, 60).Draw(t, "edits") {
			if rapid.Bool().Draw(t, "elsewhere") {
				s.Show(anyNode(t, s.Root()))
			}
			was, line := whole(s), anyEdit(t, s)
			steps := len(s.past)
			session.Do(s, line)
			s.Withdraw()
			if now := whole(s); outline(movetree.FromPGN(s.Game)) != outline(s.Root()) {
				t.Fatalf("after %q the board has %s, but the game is %s", line, now, movetext(s))
			} else if len(s.past) == steps && now != was {
				t.Fatalf("%q cannot be undone", line)
			}
		}
		last := whole(s)
		closeStudy(s)

		recovered := openIn(t, host, ofFile(path, 2))
		defer closeStudy(recovered)
		if got := whole(recovered); got != last {
			t.Fatalf("the draft has\n%s\nwant\n%s", got, last)
		}
		if must(t, recovered, "save"); recovered.Question() != nil {
			must(t, recovered, "yes") // moves are waiting
		}
		closeStudy(recovered)

		saved := openIn(t, hostIn(dir+"-elsewhere"), ofFile(path, 2))
		data, _ := os.ReadFile(path)
		if got := whole(saved); got != last || saved.warning != nil || !strings.HasPrefix(string(data), before) || !strings.HasSuffix(string(data), after) {
			t.Fatalf("the file has\n%s\nwant\n%s\nwith %v in\n%s", got, last, saved.warning, data)
		}

		for len(s.past) > 0 {
			s.load(s.past[len(s.past)-1].game, nil)
			s.past = s.past[:len(s.past)-1]
		}
		if got := whole(s); got != first {
			t.Fatalf("undoing it all leaves\n%s\nwant\n%s", got, first)
		}
	})
}
