package progress

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/tui/internal/screen"
)

// look gives each level of mastery a shape and a colour.
func (p *progress) look(m practice.Mastery) (string, lipgloss.Style) {
	t := p.Theme
	return [...]string{t.Glyphs.Dot, t.Glyphs.No, "○", t.Glyphs.Yes}[m], [...]lipgloss.Style{t.Faint, t.Bad, t.Warn, t.Good}[m]
}

// mastery lists the shapes and the rules of castling, and recalls the one under the cursor.
func (p *progress) mastery(width, height int) []string {
	t, record, topics := p.Theme, p.s.Learner.Practice, practice.Castling()
	rows := make([]string, len(topics))
	for i, topic := range topics {
		mastery := record.Topics[topic].Mastery()
		sign, style := p.look(mastery)
		label := style.Render(sign) + " " + t.Text.Render(strings.TrimSuffix(words.Sentence(topic.Label()), "."))
		row := screen.Spread(label, style.Render(mastery.String()), width-2)
		rows[i] = p.Item(screen.Row(t, row, i == p.topics.Cursor, width), &p.topics, i)
	}
	shapes, gap := len(practice.AllShapes()), screen.Gap(2)
	return screen.Stack(height,
		screen.Section{Lines: []string{p.heading("Castling mastered", record.CountMastered(topics), len(topics), width)}}, gap,
		screen.Section{Lines: slices.Clip(rows[:shapes])}, gap, screen.Section{Lines: rows[shapes:]}, screen.Gap(1),
		screen.Section{Lines: screen.Wrap(t.Muted, course.Recall(topics[p.topics.Cursor]), width)})
}
