package screen

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/theme"
)

// A Notice is a message under the prompt, in plain text. The zero value shows nothing.
type Notice struct {
	Tone session.Tone
	Text string
}

// Refusal words an error as a notice. A nil error gives none.
func Refusal(err error) Notice {
	if err == nil {
		return Notice{}
	}
	return Notice{session.Bad, words.Sentence(err.Error())}
}

// NoticeOf words a reply as a notice.
func NoticeOf(reply session.Reply) Notice {
	return cmp.Or(Refusal(reply.Err), Notice{reply.Tone, reply.Text})
}

// Lines draws the notice with the sign of its tone.
func (n Notice) Lines(t theme.Theme, width int) []string {
	style := [...]lipgloss.Style{t.Text, t.Good, t.Warn, t.Bad}[n.Tone]
	if n.Tone == session.Neutral {
		return Wrap(style, words.Clean(n.Text), width)
	}
	return Bullet(style.Render([...]string{session.Good: t.Glyphs.Yes, session.Warning: "!", session.Bad: t.Glyphs.No}[n.Tone]), style, words.Clean(n.Text), width)
}

// A Frame is what stands above and below every screen.
type Frame struct {
	// Title follows the program's name, and Corner ends the same row. Both are plain text.
	Title  []string
	Corner string
	// Prompt is the styled row for typing.
	Prompt string
	// Notice stands until the shell has one as grave. It has one row, and takes the keys' row too if it needs it.
	Notice Notice
	// KeepKeys has a long notice take the row above the prompt instead.
	KeepKeys bool
}

// frameRows is the header, the prompt, the notice and the keys.
const frameRows = 4

// A Page is the area between a frame's header and its prompt. It and its frame sit in the middle of
// the window.
type Page struct {
	Width, Height int

	shell *Shell
	// panelWidth is how much of the right side a menu covers.
	panelWidth int
	// x and y are the window's cell at the area's top left. Spacing is the blank rows above and below it.
	x, y, spacing int
}

// Page lays out an area of that size, or as near as the window allows. At 80×24 that is 78×19.
func (sh *Shell) Page(width, height int) Page {
	p := sh.area(width, min(height, sh.Height-frameRows-1)+1)
	if p.spacing == 0 {
		p.y++ // a row between header and page, which a stage cannot spare
	}
	p.Height--
	return p
}

func (sh *Shell) area(width, height int) Page {
	p := Page{shell: sh, panelWidth: maxPanelWidth, Width: min(max(width, MinWidth-2), sh.Width-2), Height: min(height, sh.Height-frameRows)}
	if p.Height+frameRows+2 <= sh.Height {
		p.spacing = 1
	}
	p.x = (sh.Width - p.Width) / 2
	p.y = (sh.Height-p.Height-frameRows-2*p.spacing)/2 + 1 + p.spacing
	return p
}

// Render draws the whole window. Lines that do not fit the page are cut.
func (p Page) Render(f Frame, body []string) string {
	return p.render(f, Block(body, p.Width, p.Height))
}

// cover adds what the shell has to show: its notice, and any question or menu.
func (p Page) cover(f Frame, body []string) (Frame, []string) {
	sh := p.shell
	if sh.Stalled() {
		f.Notice = Notice{Text: sh.Session.Core().Awaited() + sh.Theme.Glyphs.Ellipsis + " Esc cancels."}
	} else if sh.Notice.Text != "" && sh.Notice.Tone >= f.Notice.Tone {
		f.Notice = sh.Notice
	}
	var panel []string
	f.Prompt, panel = sh.overlay(f.Prompt, p.Width, p.panelWidth, p.Height)
	if panel != nil {
		width := p.Width - p.panelWidth - DividerWidth
		for i, row := range body {
			body[i] = ansi.Truncate(row, width, "")
		}
		body = p.Divided(body, width, panel)
	}
	return f, body
}

// render trusts the body to have the page's size.
func (p Page) render(f Frame, body []string) string {
	t := p.shell.Theme
	f, body = p.cover(f, body)
	below := append(f.Notice.Lines(t, p.Width), "")
	if len(below) > 3 {
		below[1] = Cut(below[1]+" …", p.Width)
	}
	long := len(below) > 2
	if below = below[:min(max(len(below)-1, 1), 2)]; !long || f.KeepKeys {
		below = append(below, footer(t, p.shell.footer(p.shell.screen.Keys()), p.Width))
	}
	rows := make([]string, p.y, p.shell.Height)
	rows[max(p.y-2, 0)] = p.header(f)
	rows = slices.Concat(rows, body, make([]string, p.spacing))
	rows = slices.Concat(rows[:len(rows)+2-len(below)], []string{Cut(f.Prompt, p.Width)}, below)

	margin := strings.Repeat(" ", p.x)
	rows[0] = margin + rows[0]
	return strings.Join(rows, "\n"+margin)
}

func (p Page) header(f Frame) string {
	t := p.shell.Theme
	title := t.Badge.Render(" Backrank ")
	for i, part := range f.Title {
		if i == 0 {
			title += " " + t.Title.Render(words.Clean(part))
		} else {
			title += t.Faint.Render(" "+t.Glyphs.Dot+" ") + t.Text.Render(words.Clean(part))
		}
	}
	if f.Corner == "" {
		return Cut(title, p.Width)
	}
	return Spread(title, t.Muted.Render(Cut(words.Clean(f.Corner), p.Width/2)), p.Width)
}
