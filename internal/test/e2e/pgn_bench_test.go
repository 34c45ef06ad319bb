//go:build unix

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/test/testkit"
)

func TestCheckShowsProgressOnATerminal(t *testing.T) {
	// The games never end, so the count must appear however quick the machine is.
	cmd := exec.Command("sh", "-c", `while echo '1. e4 e5 *'; do :; done | "$0" pgn check - >/dev/null`, binary)
	term := launchCommand(t, cmd, 80, 24)
	term.until("a count of games", regexp.MustCompile(`\d+ games`).MatchString)
	term.send(ctrlC)
	term.waitForExit()
}

// tournamentFile repeats the corpus's over-the-board and postal games until there are so many.
func tournamentFile(b *testing.B, count int) string {
	b.Helper()
	var games [][]byte
	for _, name := range []string{"mainz-2006", "mainz-2007-2008", "mainz-2009-open", "lss-correspondence", "twic-2024-2025"} {
		data, err := os.ReadFile(testkit.Corpus(b, "pgn/chess960/"+name+".pgn"))
		if err != nil {
			b.Fatal(err)
		}
		games = append(games, bytes.Split(data, []byte("[Event "))[1:]...)
	}
	file, err := os.Create(filepath.Join(b.TempDir(), "games.pgn"))
	for i := 0; err == nil && i < count; i++ {
		_, err = fmt.Fprintf(file, "[Event %s\n", games[i%len(games)])
	}
	if err := errors.Join(err, file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// A cost is the processor time of a run, on all cores, and its peak memory where Linux tells it.
type cost struct {
	cpu       time.Duration
	megabytes float64
}

func costOf(b *testing.B, program string, args ...string) (c cost) {
	b.Helper()
	cmd := exec.Command(program, args...)
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	// The peak in a child's rusage includes this process's own memory at the fork, so it is read here.
	for peak := regexp.MustCompile(`VmHWM:\s*(\d+)`); ; {
		select {
		case err := <-ended:
			if err != nil {
				b.Fatal(err)
			}
			c.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			return c
		case <-time.After(50 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			if match := peak.FindSubmatch(status); match != nil {
				kilobytes, _ := strconv.Atoi(string(match[1]))
				c.megabytes = float64(kilobytes) / 1024
			}
		}
	}
}

func BenchmarkPGNCheckBesidePGNExtract(b *testing.B) {
	peer := testkit.Peer(b, "pgn-extract")
	for _, count := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			path := tournamentFile(b, count)
			for b.Loop() {
				ours, theirs := costOf(b, binary, "pgn", "check", path), costOf(b, peer, "-r", "-s", "--quiet", path)
				b.ReportMetric(ours.cpu.Seconds(), "cpu-s")
				b.ReportMetric(costOf(b, binary, "pgn", "check", "--json", path).cpu.Seconds(), "json-cpu-s")
				b.ReportMetric(theirs.cpu.Seconds(), "peer-cpu-s")
				b.ReportMetric(ours.megabytes, "MB")
			}
		})
	}
}

// BenchmarkLibraryOpens times the key that opens 5,000 saved games: to a full screen of them, and to the last.
func BenchmarkLibraryOpens(b *testing.B) {
	dir := b.TempDir()
	term := launch(b, dir, "play", "--setup", "playstart", "--clock", "30+5")
	term.waitFor("Placing 1")
	term.enterLines(typedTurns(b, 1, 88)...)
	term.waitFor("40.")
	term.send(ctrlC)
	term.waitForExit()
	saved, _ := store.At(dir).LatestUnfinished()
	text, err := os.ReadFile(saved.Path)
	for i := 1; err == nil && i < 5000; i++ {
		err = os.WriteFile(strings.TrimSuffix(saved.Path, ".pgn")+fmt.Sprintf("-%d.pgn", i), text, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	var first, last []time.Duration
	for b.Loop() {
		term := launch(b, dir)
		term.waitFor("Resume")
		began := time.Now()
		term.send("g")
		term.waitFor("Played", "Unfinished")
		first = append(first, time.Since(began))
		term.waitFor("games 5,000 games")
		last = append(last, time.Since(began))
		term.kill()
	}
	b.ReportMetric(float64(slices.Min(first).Milliseconds()), "ms-to-list")
	b.ReportMetric(float64(slices.Min(last).Milliseconds()), "ms-to-all")
	b.Setenv("BACKRANK_HOME", dir)
	b.ReportMetric(float64(costOf(b, binary, "games", "--json").cpu.Milliseconds()), "games-cpu-ms")
}
