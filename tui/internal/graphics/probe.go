package graphics

import (
	"context"
	"image"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	askCell    = "\x1b[16t"
	askColours = "\x1b[?1;1;0S"
	// askKitty offers a picture of one pixel, which is not kept.
	askKitty, kittyQuery = "\x1b_Gi=960,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\", 960
	// sixelAttribute is among the primary device attributes of a terminal that has sixel.
	sixelAttribute = 4
)

var coloursAnswer = regexp.MustCompile(`^\x1b\[\?1;0;(\d+)S$`)

// A Probe asks a terminal what it can do, and never waits: an answer counts whenever it comes.
// Some terminals print a question that they do not know, so the rarer ones go only to those that have
// shown that they will understand.
type Probe struct {
	send   func(question string)
	getenv func(string) string

	id           identity
	sixel, kitty bool
	colours      int
	// answeredCell is the terminal's word on its cells, and measuredCell the system's.
	answeredCell, measuredCell image.Point
	tmux                       tmuxMsg
	// open is how many rounds of questions are unanswered. Each ends with the one that every terminal answers.
	open int
}

// NewProbe returns a probe that writes its questions with send.
func NewProbe(send func(string), getenv func(string) string) *Probe {
	p := &Probe{send: send, getenv: getenv}
	switch term := getenv("TERM"); {
	case getenv("TMUX") != "" && (strings.HasPrefix(term, "tmux") || strings.HasPrefix(term, "screen")):
		p.id.name = "tmux"
	case term == "alacritty": // which does not tell its name
		p.id.name = term
	}
	return p
}

// Start asks the first questions. The terminal must not be echoing.
func (p *Probe) Start() { p.ask(ansi.RequestNameVersion + askCell) }

func (p *Probe) ask(questions string) {
	p.open++
	p.send(questions + ansi.RequestPrimaryDeviceAttributes)
}

// Pending reports whether an answer may still be on its way.
func (p *Probe) Pending() bool { return p.open > 0 }

// Resized takes the system's measure of a cell, or zero, and asks again in case the font has changed.
func (p *Probe) Resized(cell image.Point) {
	if cell = plausible(cell); cell != p.measuredCell && p.measuredCell != (image.Point{}) {
		p.answeredCell = image.Point{}
	}
	p.measuredCell = cell
	if !p.Pending() && (p.sixel || p.kitty) {
		p.ask(askCell)
	}
}

// Hear reports whether a message was an answer, and may have more to find out.
func (p *Probe) Hear(msg tea.Msg) (next tea.Cmd, heard bool) {
	switch msg := msg.(type) {
	case tea.TerminalVersionMsg:
		return p.named(identify(msg.Name)), true
	case uv.PrimaryDeviceAttributesEvent:
		p.open = max(p.open-1, 0)
		// A multiplexer announces sixel whatever the terminal outside it has.
		if len(msg) > 0 && slices.Contains(msg[1:], sixelAttribute) && !p.sixel && p.id.name != "tmux" && p.id.name != "zellij" {
			p.sixel = true
			p.ask(askColours)
		}
	case uv.CellSizeEvent:
		p.answeredCell = plausible(image.Pt(msg.Width, msg.Height))
	case uv.KittyGraphicsEvent:
		if msg.Options.ID == kittyQuery {
			p.kitty = string(msg.Payload) == "OK" && placeholdersSince.has(p.id)
		}
	case uv.UnknownCsiEvent:
		if answer := coloursAnswer.FindStringSubmatch(string(msg)); answer != nil {
			p.colours, _ = strconv.Atoi(answer[1])
		}
	case tmuxMsg:
		p.tmux = msg
	default:
		return nil, false
	}
	return nil, true
}

func (p *Probe) named(id identity) tea.Cmd {
	p.id = id
	if placeholdersSince.has(id) {
		p.ask(askKitty)
	} else if id.name == "tmux" && p.getenv("TMUX") != "" {
		return askTmux
	}
	return nil
}

// plausible returns zero for a size that no font has.
func plausible(cell image.Point) image.Point {
	if cell.X < 4 || cell.Y < cell.X || cell.Y > 4*cell.X || cell.Y > 160 {
		return image.Point{}
	}
	return cell
}

// fewestColours is what the VT340 had. Fewer cannot show a piece.
const fewestColours = 16

// Abilities is what has been learnt so far.
func (p *Probe) Abilities() Abilities {
	a := Abilities{Mosaic: p.id.mosaic(), Cell: p.answeredCell, Colours: p.colours, Tmux: p.id.name == "tmux"}
	if a.Cell == (image.Point{}) {
		a.Cell = p.measuredCell
	}
	switch {
	case a.Tmux:
		a.Mosaic = min(p.tmux.outer.mosaic(), Sextants) // tmux drops a character that its C library does not know
		if able := placeholdersSince.has(p.tmux.outer); able && p.tmux.passes {
			a.Pictures = Kitty
		} else {
			a.Blocked = able
		}
	case p.kitty:
		a.Pictures, a.Repeats = Kitty, repeatsSince.has(p.id)
	case p.sixel && a.Cell != (image.Point{}) && (p.colours == 0 || p.colours >= fewestColours):
		a.Pictures = Sixel
	}
	return a
}

// A tmuxMsg is what the terminal outside tmux has told it, and whether pictures may pass.
type tmuxMsg struct {
	outer  identity
	passes bool
}

// askTmux goes by tmux's record, since the terminal's answer to a question of ours would be typed
// into whichever pane is active. A tmux that has just begun may still be waiting for its own answer.
func askTmux() tea.Msg {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	for wait := 200 * time.Millisecond; ; wait *= 3 {
		answer, err := exec.CommandContext(ctx, "tmux", "display-message", "-p", "#{allow-passthrough}:#{client_termtype}").Output()
		if told := readTmux(string(answer)); err != nil || told.outer.name != "" || wait > 2*time.Second {
			return told
		}
		time.Sleep(wait)
	}
}

// readTmux takes an empty option for a tmux before 3.3, which passed everything.
func readTmux(answer string) tmuxMsg {
	option, outer, _ := strings.Cut(answer, ":")
	return tmuxMsg{identify(outer), option != "0" && option != "off"}
}
