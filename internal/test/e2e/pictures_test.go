//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A maker is a make of terminal: its answer to each question that it knows.
type maker struct {
	name, cell, kitty, synchronised, attributes string
}

var (
	plainMaker  = &maker{attributes: "\x1b[?62;22c"}
	kittyMaker  = &maker{"\x1bP>|kitty(0.41.1)\x1b\\", "\x1b[6;18;9t", "\x1b_Gi=960;OK\x1b\\", "\x1b[?2026;2$y", "\x1b[?62;c"}
	sixelMaker  = &maker{name: "\x1bP>|XTerm(379)\x1b\\", cell: "\x1b[6;18;9t", attributes: "\x1b[?63;1;2;4;22c"}
	silentMaker = &maker{}

	question = regexp.MustCompile("\x1b\\[>0?q|\x1b\\[16t|\x1b_G[^;]*a=q|\x1b\\[\\?2026\\$p|\x1b\\[c")
)

// answer replies to the questions that have been written since it last did.
func (term *terminal) answer() {
	if m := term.maker; m != nil {
		unheard, from := term.written.String()[term.heard:], term.heard
		if !strings.Contains(unheard, "\x1b[c") && !strings.Contains(unheard, "$p") { // which end every round, and are quicker to look for
			term.heard += max(len(unheard)-100, 0)
			return
		}
		for _, at := range question.FindAllStringIndex(unheard, -1) {
			term.heard = from + at[1]
			_, _ = term.pty.WriteString(map[byte]string{'>': m.name, '1': m.cell, 'G': m.kitty, '?': m.synchronised, 'c': m.attributes}[unheard[at[0]+2]])
		}
	}
}

// The emulator can repeat only ASCII, so it gets a stand-in for each placeholder.
const placeholder, standIn = '\U0010eeee', '`'

func withStandIn(r rune) rune {
	if r == placeholder {
		return standIn
	}
	return r
}

var (
	kittyImage   = regexp.MustCompile("\x1b_Ga=T,U=1,f=100,i=(\\d+),c=(\\d+),r=(\\d+)")
	sixelPicture = regexp.MustCompile("\x1b\\[(\\d+);(\\d+)H\x1bP0;1q\"1;1;(\\d+;\\d+)")
)

func (term *terminal) waitForPlaceholders(count int) {
	term.t.Helper()
	term.until(fmt.Sprint(count, " placeholders"), func(screen string) bool { return strings.Count(screen, string(standIn)) == count })
}

// waitForSixels waits for so many pictures after some of the output, and returns the place and size of each.
func (term *terminal) waitForSixels(after, count int) (found [][]string) {
	term.t.Helper()
	term.until(fmt.Sprint(count, " sixel pictures"), func(string) bool {
		found = sixelPicture.FindAllStringSubmatch(term.output()[after:], -1)
		return len(found) >= count
	})
	return found
}

func (term *terminal) resize(width, height int) {
	term.t.Helper()
	term.mu.Lock()
	defer term.mu.Unlock()
	term.emulator.Resize(width, height)
	if err := pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		term.t.Fatal(err)
	}
}

// wantNoImagesLeft checks that each image was deleted before the program last left its screen.
func (term *terminal) wantNoImagesLeft() {
	term.t.Helper()
	output := term.output()
	for _, at := range kittyImage.FindAllStringSubmatchIndex(output, -1) {
		if left := strings.LastIndex(output, "\x1b[?1049l"); left < at[1] || !strings.Contains(output[at[1]:left], "a=d,d=I,i="+output[at[2]:at[3]]) {
			term.t.Errorf("image %s was left in the terminal", output[at[2]:at[3]])
		}
	}
}

func withConfig(t *testing.T, lines string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.toml"), []byte("version = 1\n"+lines), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestKittyGetsPicturesThatFollowTheWindowAndLeaveNothing(t *testing.T) {
	term := launchIn(t, kittyMaker, command(t.TempDir(), "play", "--number", "518"), 80, 24)
	term.waitForPlaceholders(32 * 4 * 2)
	term.enterLines("e4", "d5", "exd5")
	term.waitFor("exd5")
	term.waitForPlaceholders(31 * 4 * 2)

	term.resize(120, 40)
	term.waitForPlaceholders(31 * 8 * 4)
	term.until("larger images", func(string) bool { return strings.Contains(term.output(), "c=8,r=4") })
	term.enterLines("pause")
	term.waitForPlaceholders(0)
	term.send(ctrlC)
	term.waitForExit()
	term.wantNoImagesLeft()
	term.wantRestored()
}

func TestAMoveSlidesUnlessThereIsLessMotion(t *testing.T) {
	for config, want := range map[string]bool{"": true, "less_motion = true": false} {
		term := launchIn(t, kittyMaker, command(withConfig(t, config), "play", "--number", "518"), 80, 24)
		term.waitForPlaceholders(32 * 4 * 2)
		slid := func(string) bool { return strings.Contains(term.output(), ",a=p,") }
		// A busy machine may skip all the frames of one slide.
		for i := 0; i < 8 && !slid(""); i++ {
			term.enterLines(fmt.Sprintf("%c%d", 'a'+i/2, 3+i%2*3))
			term.waitFor([...]string{"Black to move", "White to move"}[i%2])
			term.waitForPlaceholders(32 * 4 * 2)
		}
		if slid("") != want {
			t.Errorf("with %q, sliding is %t", config, !want)
		}
	}
}

func TestSixelRedrawsOnlyTheSquaresThatChange(t *testing.T) {
	term := launchIn(t, sixelMaker, command(withConfig(t, "less_motion = true"), "play", "--number", "518"), 80, 24)
	term.waitForSixels(0, 64)
	before := len(term.output())
	term.enterLines("e4")
	term.waitForSixels(before, 2)
	term.send("Z")
	term.waitFor("> Z")
	_, y := term.cellOf("e4")
	found := term.waitForSixels(before, 2)
	if len(found) != 2 || found[0][1] != fmt.Sprint(y+1) || found[1][1] != fmt.Sprint(y+5) || found[0][3] != "36;36" {
		t.Errorf("e4 sent %q", found)
	}

	before = len(term.output())
	term.send(backspace, "?")
	term.waitFor("Any key closes")
	if !strings.Contains(term.output()[before:], "\x1b[2J") {
		t.Error("the pictures under the help were not cleared")
	}
}

func TestAClockTickSendsNoPicture(t *testing.T) {
	for _, m := range []*maker{kittyMaker, sixelMaker} {
		term := launchIn(t, m, command(t.TempDir(), "play", "--clock", "5"), 80, 24)
		if m == sixelMaker {
			term.waitForSixels(0, 64)
		} else {
			term.waitForPlaceholders(32 * 4 * 2)
		}
		term.send("Z")
		term.waitFor("> Z")
		shown, before := term.screen(), len(term.output())
		term.until("a tick", func(screen string) bool { return screen != shown })
		if tick := term.output()[before:]; strings.Contains(tick, "\x1b_") || strings.Contains(tick, "\x1bP") || strings.ContainsRune(tick, placeholder) {
			t.Errorf("a tick sent %q", tick)
		}
	}
}

func TestSuspendingTakesThePicturesAwayAndBringsThemBack(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("no bash")
	}
	shell := exec.Command(bash, "--norc", "-i")
	shell.Env = slices.Concat(command(t.TempDir()).Env, []string{"PS1=shell>"})
	term := launchIn(t, kittyMaker, shell, 80, 24)
	term.enterLines(binary + " play")
	term.waitForPlaceholders(32 * 4 * 2)
	term.send("\x1a")
	term.waitFor("Stopped", "shell>")
	term.wantNoImagesLeft()
	before := len(term.output())
	term.enterLines("fg")
	term.waitForPlaceholders(32 * 4 * 2)
	term.until("the images again", func(string) bool { return len(kittyImage.FindAllString(term.output()[before:], -1)) >= 12 })
	term.send(ctrlC)
	term.waitFor("Stopped", "shell>")
}

func TestAWrongAnswerOrNoneLeavesTheBoardInCells(t *testing.T) {
	for name, m := range map[string]*maker{
		"none":             silentMaker,
		"an error":         {kittyMaker.name, kittyMaker.cell, "\x1b_Gi=960;ENOTSUPPORTED:e4\x1b\\", "", kittyMaker.attributes},
		"no placeholders":  {"\x1bP>|Warp(1)\x1b\\" + kittyMaker.kitty, kittyMaker.cell, "", "", plainMaker.attributes},
		"an absurd cell":   {cell: "\x1b[6;0;99999t", attributes: sixelMaker.attributes},
		"other questions'": {"\x1bP1$r0m\x1b\\", "\x1b[4;600;800t", "", "", "\x1b[>1;2;3c\x1b[?c"},
	} {
		t.Run(name, func(t *testing.T) {
			term := launchIn(t, m, command(t.TempDir(), "play", "--number", "518"), 80, 24)
			term.waitFor("White to move")
			term.enterLines("e4")
			term.waitFor("Black to move")
			if output := term.output(); kittyImage.MatchString(output) || sixelPicture.MatchString(output) || !strings.Contains(term.screen(), "▄") {
				t.Errorf("the board is not in cells:\n%s", term.screen())
			}
		})
	}
}

func TestALateAnswerCountsAndNeverLandsOnTheMoveLine(t *testing.T) {
	term := launchIn(t, silentMaker, command(t.TempDir(), "play", "--number", "518"), 80, 24)
	term.waitFor("White to move")
	term.send("N")
	term.waitFor("> N")
	for _, answer := range []string{kittyMaker.name, kittyMaker.cell, kittyMaker.attributes, kittyMaker.kitty} {
		term.send(answer[:5])
		time.Sleep(150 * time.Millisecond) // which is longer than the reader of keys would wait for the rest
		term.send(answer[5:])
	}
	term.waitForPlaceholders(32 * 4 * 2)
	term.enterLines("f3")
	term.waitFor("Black to move", "Nf3")
}

func TestTheSettingOverrulesTheTerminal(t *testing.T) {
	term := launchIn(t, silentMaker, command(withConfig(t, `pieces = "kitty"`), "play"), 80, 24)
	term.waitForPlaceholders(32 * 4 * 2)

	term = launchIn(t, kittyMaker, command(withConfig(t, `pieces = "glyph"`)), 80, 24)
	term.waitFor("Settings", "♚")
	term.send("s", down, down)
	term.waitFor("kitty", "octants", "sextants", "pixel", "▸ glyph", "letters")
	term.waitForPlaceholders(8 * 4 * 2)
	term.clickAt(5, 2)
	term.waitFor("▸ kitty", "‹ kitty ›")
}
