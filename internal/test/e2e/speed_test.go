//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

// longGame returns 299 random moves each from the classical start, in a game that is not over.
func longGame() string {
	for seed := uint64(0); ; seed++ {
		random, moves := rand.New(rand.NewPCG(seed, 0)), []string(nil)
		g := game.New(engine.NewPosition(variants.Chess960.Default()), [2]game.TimeControl{})
		for !g.Outcome().Over() && g.Plies() < 598 {
			legal := g.Position().Moves()
			m := legal[random.IntN(len(legal))]
			moves = append(moves, m.String())
			_ = g.Play(m, time.Time{})
		}
		if !g.Outcome().Over() {
			return strings.Join(moves, " ")
		}
	}
}

var peer = flag.String("peer", "", "another build of the program, to measure in the same run")

// eachGame runs a benchmark in the smallest window at move 1, and in a large one at move 300, in each way of drawing.
func eachGame(b *testing.B, run func(b *testing.B, start func(clock string) *terminal)) {
	moves := longGame()
	both := func(name, program string, m *maker) {
		start := func(b *testing.B, width, height int, args ...string) *terminal {
			cmd := command(b.TempDir(), args...)
			cmd.Path = program
			return launchIn(b, m, cmd, width, height)
		}
		b.Run(name+"/80x24-move-1", func(b *testing.B) {
			run(b, func(clock string) *terminal { return start(b, 80, 24, "play", "--clock", clock) })
		})
		b.Run(name+"/200x60-move-300", func(b *testing.B) {
			run(b, func(clock string) *terminal { return start(b, 200, 60, "play", "--clock", clock, "--moves", moves) })
		})
	}
	both("cells", binary, plainMaker)
	both("kitty", binary, kittyMaker)
	both("sixel", binary, sixelMaker)
	if *peer != "" {
		both("peer", *peer, plainMaker)
	}
}

// waitForOutput waits for the program to write a text, without the cost of reading the screen.
func (term *terminal) waitForOutput(after int, text string) {
	for !strings.Contains(term.output()[after:], text) {
		<-term.changed
	}
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "ms-p95")
}

// BenchmarkFirstFrame times from the launch to the frame's last row. The peer is echo.
func BenchmarkFirstFrame(b *testing.B) {
	run := func(b *testing.B, start func(string) *terminal) {
		var times []time.Duration
		for b.Loop() {
			term := start("5+3")
			term.waitForOutput(0, "help")
			times = append(times, time.Since(term.began))
			term.kill()
		}
		reportTimes(b, times)
	}
	eachGame(b, run)
	b.Run("echo", func(b *testing.B) {
		run(b, func(string) *terminal { return launchCommand(b, exec.Command("echo", "help"), 80, 24) })
	})
}

// BenchmarkKeyToFrame times from a key to the frame that shows it. The peer is the terminal's own echo.
func BenchmarkKeyToFrame(b *testing.B) {
	run := func(b *testing.B, start func(string) *terminal) {
		term := start("90")
		term.waitForOutput(0, "help")
		var times []time.Duration
		for b.Loop() {
			time.Sleep(rand.N(30 * time.Millisecond)) // keys do not keep step with frames
			written, began := len(term.output()), time.Now()
			term.send("Z")
			term.waitForOutput(written, "Z")
			times = append(times, time.Since(began))
			term.send(backspace)
			term.until("an empty line", func(screen string) bool { return !strings.Contains(screen, "> Z") })
		}
		reportTimes(b, times)
	}
	eachGame(b, run)
	b.Run("cat", func(b *testing.B) {
		run(b, func(string) *terminal {
			return launchCommand(b, exec.Command("sh", "-c", "echo help; exec cat"), 80, 24)
		})
	})
}

// BenchmarkMoveBytes counts all that is written from Enter until the board is still, over a short game
// with captures, checks and both castlings.
func BenchmarkMoveBytes(b *testing.B) {
	moves := strings.Fields("e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6 Nc3 Be7 Bb5+ Bd7 Bxd7+ Qxd7 Be3 Nc6 Qd2 O-O O-O-O Rfe8 Nf5 Bf8 Nh6+ gxh6")
	for name, m := range map[string]*maker{"cells": plainMaker, "kitty": kittyMaker, "sixel": sixelMaker} {
		for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
			b.Run(fmt.Sprintf("%s/%dx%d", name, size[0], size[1]), func(b *testing.B) {
				var sizes []int
				for b.Loop() {
					term := launchIn(b, m, command(b.TempDir(), "play", "--number", "518"), size[0], size[1])
					term.waitFor("White to move")
					for _, move := range moves {
						term.send(move)
						before := term.still()
						term.send(enter)
						sizes = append(sizes, term.still()-before)
					}
					term.kill()
				}
				slices.Sort(sizes)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(sizes[len(sizes)/2]), "B-median")
				b.ReportMetric(float64(slices.Max(sizes)), "B-most")
			})
		}
	}
}

// still waits until the program has been silent for a while, and returns how much it has written.
func (term *terminal) still() int {
	for {
		select {
		case <-term.changed:
		case <-time.After(250 * time.Millisecond):
			return len(term.output())
		}
	}
}

// BenchmarkRunningClock reads the kernel's accounts while a clock shows seconds, and while it shows tenths.
func BenchmarkRunningClock(b *testing.B) {
	for face, clock := range map[string]string{"seconds": "90", "tenths": "0.166"} {
		b.Run(face, func(b *testing.B) {
			eachGame(b, func(b *testing.B, start func(string) *terminal) {
				for b.Loop() {
					term := start(clock)
					term.waitForOutput(0, "help")
					time.Sleep(3 * time.Second) // for what the start leaves to the background
					before, began := term.cpuTime(), time.Now()
					time.Sleep(6 * time.Second)
					b.ReportMetric(100*float64(term.cpuTime()-before)/float64(time.Since(began)), "%core")
					b.ReportMetric(term.megabytes("VmRSS"), "MB")
					b.ReportMetric(term.megabytes("VmHWM"), "MB-peak")
					b.ReportMetric(0, "ns/op")
					term.kill()
				}
			})
		})
	}
}

func (term *terminal) cpuTime() time.Duration {
	var total time.Duration
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", term.cmd.Process.Pid))
	for _, thread := range threads {
		stat, _ := os.ReadFile(thread)
		var running time.Duration
		if _, err := fmt.Sscan(string(stat), &running); err != nil {
			term.t.Fatal(err)
		}
		total += running
	}
	return total
}

func (term *terminal) megabytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.cmd.Process.Pid))
	if err != nil {
		term.t.Fatal(err)
	}
	kilobytes, _ := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return kilobytes * 1024 / 1e6
}
