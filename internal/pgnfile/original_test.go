package pgnfile

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/backrank/backrank/engine/pgn"
)

const newGame = "[Event \"é\"]\n\n1. a3 *\n\n"

func replaced(t *testing.T, o Options, file string, number int, game string) (string, error) {
	t.Helper()
	original, err := o.Original([]byte(file))
	if err != nil {
		return "", err
	}
	data, err := original.Replace(number, game, func(old *pgn.Game) error {
		if old == nil || len(old.Main.Plies) != 1 || old.Main.Plies[0].Move.String() != "e2e4" {
			return errors.New("it is another game")
		}
		return nil
	})
	return string(data), err
}

func TestReplacingAGameLeavesEveryOtherByte(t *testing.T) {
	long := strings.Repeat("[White \"Zoë\u00a0\u200b\"]\r\n1. d4 {…} *\r\n\r\n", 5000)
	for name, c := range map[string]struct {
		before, old, after string
		number             int
		written            string
	}{
		"alone":              {"", "1. e4", "", 1, "[Event \"é\"]\n\n1. a3 *"},
		"a mark and a title": {"\ufeffMy games {2026}\n\n", "[White \"A\"]\n1. e4 1-0", "\n\x1a", 1, "[Event \"é\"]\n\n1. a3 *"},
		"its own comments":   {"1. d4 *\n", "{First} 1. e4 ½-½ {last}", "\u200b \n% escaped\n\n{Next} 1. c4 *", 2, "[Event \"é\"]\n\n1. a3 *"},
		"no result":          {"[A \"1\"] 1. d4 ", "[A \"2\"] 1. e4", " [A \"3\"] 1. c4", 2, "[Event \"é\"]\n\n1. a3 *"},
		"bad neighbours":     {"1. e5 *\r", "1. e4 *", "\r1. e4 {never closed", 2, "[Event \"é\"]\r\r1. a3 *"},
		"Latin-1":            {"{\xe9\xa0} 1. d4 *\n\xa0", "1. e4 \xbd-\xbd", "\xa0\n", 2, "[Event \"\xe9\"]\n\n1. a3 *"},
		"Latin-1 alone":      {"1. d4 *\n", "1. e4 {\xe9} *", "\n", 2, "[Event \"\xe9\"]\n\n1. a3 *"},
		"far into a file":    {long, "1. e4 *", "\r\n" + long, 5001, "[Event \"é\"]\r\n\r\n1. a3 *"},
	} {
		got, err := replaced(t, Options{}, c.before+c.old+c.after, c.number, newGame)
		if err != nil || got != c.before+c.written+c.after {
			t.Errorf("%s: %v: %.200q", name, err, strings.TrimPrefix(got, c.before))
		}
	}
}

func TestAGameIsWrittenInItsFilesEncoding(t *testing.T) {
	for name, c := range map[string]struct {
		encoding.Encoding
		named bool
	}{
		"UTF-16 with a mark": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), false},
		"UTF-16 without":     {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), false},
		"UTF-32":             {utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), false},
		"Windows-1251":       {charmap.Windows1251, true},
		"Shift JIS":          {japanese.ShiftJIS, true},
	} {
		var o Options
		if c.named {
			o.Encoding = c.Encoding
		}
		file, _ := c.NewEncoder().String("{Ход} 1. d4 *\r\n1. e4 *\r\n1. c4 {Ход} *")
		want, _ := c.NewEncoder().String("{Ход} 1. d4 *\r\n[White \"Таль\"]\r\n1. a3 *\r\n1. c4 {Ход} *")
		if got, err := replaced(t, o, file, 2, "[White \"Таль\"]\n1. a3 *\n"); err != nil || got != want {
			t.Errorf("%s: %v: %q", name, err, got)
		}
		if _, err := replaced(t, o, file, 2, "1. a3 {ก} *"); c.named != (err != nil) {
			t.Errorf("%s, with a letter from afar: %v", name, err)
		}
	}
}

func TestAGameThatWouldRunIntoItsNeighbourIsRefused(t *testing.T) {
	if got, err := replaced(t, Options{}, "[White \"A\"]\n\n[White \"B\"]\n1. e4 *", 2, newGame); err == nil {
		t.Errorf("got %q", got)
	}
}

func TestAppending(t *testing.T) {
	for file, gap := range map[string]string{"": "", "1. d4 *": "\n\n", "1. d4 *\n": "\n", "1. d4 *\n\n\n": "", "1. d4 ; no end": "\n\n"} {
		original, _ := Options{}.Original([]byte(file))
		if got, number, err := original.Append(newGame); err != nil || string(got) != file+gap+newGame || number != 1+min(len(file), 1) {
			t.Errorf("%q: %v, game %d of %q", file, err, number, got)
		}
	}
}

func TestALatinFileTakesNoOtherLetters(t *testing.T) {
	if got, err := replaced(t, Options{}, "{\xe9} 1. d4 *\n1. e4 *", 2, "{Łukasz} 1. a3 *\n"); !errors.Is(err, errLacksLetters) {
		t.Errorf("got %q, %v", got, err)
	}
}
