package pgnfile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
)

// manyGames takes four lines for each. Every hundredth has a bad second move.
func manyGames(count int, comment string) string {
	var text strings.Builder
	for number := 1; number <= count; number++ {
		fmt.Fprintf(&text, "[Event \"Open %d\"] [White \"Zoë%d\"] [Black \"Bo%d\"] [Result \"1-0\"]\r\n\r\n1. e4 {%s} %s 1-0\r\n\r\n",
			number/50, number, number*7919%1000, comment, map[bool]string{true: "e4", false: "e5"}[number%100 == 0])
	}
	return text.String()
}

func indexOf(tb testing.TB, path string) *Index {
	tb.Helper()
	x, err := Options{}.Index(File{Name: path})
	if err != nil {
		tb.Fatal(err)
	}
	return x
}

func TestAnyGameOpensInAnyOrder(t *testing.T) {
	const count = 1100
	x := indexOf(t, saved(t, "games.pgn.gz", packed("gz", manyGames(count, strings.Repeat("word ", 2000)))))
	for _, number := range []int{2, 700, 1, 256, 257, count, 1000, 513} {
		g, warnings, err := x.Game(t.Context(), number)
		if want := fmt.Sprint("Zoë", number); err != nil || g.Tags.Get("White") != want || x.Entry(number).White != want {
			t.Fatalf("game %d: %v, listed as %+v", number, err, x.Entry(number))
		}
		if want := fmt.Sprintf("line %d, game %d: at move 1... e4", 4*number-1, number); number%100 == 0 && !strings.HasPrefix(warnings[0].Error(), want) {
			t.Errorf("got %v, want %s", warnings, want)
		}
	}
	if listed, whole, err := x.List(t.Context(), math.MaxInt); listed != count || !whole || err != nil || x.text.file == nil {
		t.Errorf("%d games, %v, %v", listed, whole, err)
	}
	if !x.Matches(700, "ZOË7 open 700") || x.Matches(701, "zoë700") {
		t.Error("a query finds the wrong game")
	}
	for number, want := range map[int]string{-1: "counted from 1", count + 1: "is game 1100"} {
		if _, _, err := x.Game(t.Context(), number); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("game %d: %v", number, err)
		}
	}
}

func TestTheGamesBeforeTheEndOfACutArchiveOpen(t *testing.T) {
	data := packed("gz", manyGames(9000, ""))
	x := indexOf(t, saved(t, "games.gz", data[:len(data)/2]))
	listed, _, err := x.List(t.Context(), math.MaxInt)
	if _, _, lastErr := x.Game(t.Context(), listed); listed < 1000 || lastErr != nil || err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("%d games, %v, %v", listed, err, lastErr)
	}
}

func TestAChangedFileIsNoticed(t *testing.T) {
	path := saved(t, "games.pgn", []byte(petrov))
	x := indexOf(t, path)
	if before := x.Changed(); os.WriteFile(path, []byte(petrov+petrov), 0o600) != nil || before || !x.Changed() {
		t.Errorf("before: %v, after: %v", before, x.Changed())
	}
}

func TestEachLineOfAnEPDFileIsAGame(t *testing.T) {
	x := indexOf(t, saved(t, "suite.epd", []byte("# mates\nk7/8/K7/8/8/8/8/7R w - - bm Rh8#; id \"one\";\n\n7k/8/8/8/8/8/8/RK6\tw\tA -\t3 9\n")))
	if g, _, err := x.Game(t.Context(), 2); err != nil || g.Start.FEN() != "7k/8/8/8/8/8/8/RK6 w A - 3 9" {
		t.Errorf("got %v, %v", g, err)
	}
}

// BenchmarkAMillionGames lists a file of games of 900 bytes, and then opens games at random.
func BenchmarkAMillionGames(b *testing.B) {
	const count = 1_000_000
	x := indexOf(b, saved(b, "games.pgn.zst", packed("zst", manyGames(count, strings.Repeat("word ", 160)))))
	if listed, _, err := x.List(b.Context(), count); listed != count {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, _, err := x.Game(b.Context(), 1+rand.IntN(count)); err != nil {
			b.Fatal(err)
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc>>20), "MB-held")
	runtime.KeepAlive(x)
}
