package trf

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/backrank/backrank/internal/club"
)

const (
	firstRound = 92
	roundWidth = 10
	nameWidth  = 33
)

// A row is a line in columns.
type row []string

// at returns what stands from one column to another, without the spaces around it.
func (r row) at(from, to int) string {
	return strings.TrimSpace(strings.Join(r[min(from-1, len(r)):min(to, len(r))], ""))
}

func (r row) number(from, to int, what string) (int, error) {
	n, err := strconv.Atoi("0" + r.at(from, to))
	if err != nil {
		return 0, fmt.Errorf("columns %d to %d should hold %s, not %q", from, to, what, r.at(from, to))
	}
	return n, nil
}

// blank checks the gaps between fields, which show whether a line has slipped.
func (r row) blank(columns ...int) error {
	for _, c := range columns {
		if text := r.at(c, c); text != "" {
			return fmt.Errorf("column %d should be blank and holds %q, so the fields are out of line", c, text)
		}
	}
	return nil
}

// A player is a 001 record.
type player struct {
	club.Person
	line, number int
	// points is as it is written.
	points string
	cells  []cell
}

// A cell is one round of a player. Its colour is w, b or empty.
type cell struct {
	opponent int
	colour   string
	mark     club.Mark
}

func (p player) cell(round int) cell {
	if round >= len(p.cells) {
		return cell{mark: club.Awaited}
	}
	return p.cells[round]
}

// readPlayer counts columns in letters or, where a program has padded a name so, in code points or bytes.
func readPlayer(line string) (player, error) {
	if strings.Contains(line, "\t") {
		return player{}, errors.New("it has a tab, and the format's columns are made with spaces")
	}
	p, err := readColumns(strings.Split(norm.NFC.String(line), ""))
	if err == nil {
		return p, nil
	}
	bytes := make(row, len(line))
	for i := range bytes {
		bytes[i] = line[i : i+1]
	}
	for _, r := range []row{strings.Split(line, ""), bytes} {
		if p, err := readColumns(r); err == nil {
			return p, nil
		}
	}
	return p, err
}

func readColumns(r row) (p player, err error) {
	if err := r.blank(4, 9, 14, 48, 53, 57, 69, 80, 85, 90, 91); err != nil {
		return p, err
	}
	p.Person = club.Person{Sex: r.at(10, 10), Title: strings.ToUpper(r.at(11, 13)), Name: r.at(15, 47), Federation: r.at(54, 56), ID: strings.TrimLeft(r.at(58, 68), "0"), Born: r.at(70, 79)}
	p.points = r.at(81, 84)
	if p.number, err = r.number(5, 8, "a pairing number"); err != nil {
		return p, err
	}
	if p.Rating, err = r.number(49, 52, "a rating"); err != nil {
		return p, err
	}
	if club.OneLine(p.Name) == "" {
		p.Name = fmt.Sprint("Player ", p.number)
	}
	for at := firstRound; at <= len(r); at += roundWidth {
		c, err := readCell(r, at)
		if err != nil {
			return p, fmt.Errorf("round %d: %w", len(p.cells)+1, err)
		}
		p.cells = append(p.cells, c)
	}
	p.Person, err = p.Tidy()
	return p, err
}

// byes gives the meaning of each mark that may stand without an opponent.
var byes = map[club.Mark]club.Mark{
	club.AllocatedBye: club.AllocatedBye, club.Awaited: club.Awaited,
	club.FullBye: club.FullBye, club.ForfeitWin: club.FullBye, club.Won: club.FullBye,
	club.HalfBye: club.HalfBye, club.Drew: club.HalfBye,
	club.ZeroBye: club.ZeroBye, club.ForfeitLoss: club.ZeroBye, club.Lost: club.ZeroBye,
}

func readCell(r row, at int) (c cell, err error) {
	if err := r.blank(at+4, at+6, at+8, at+9); err != nil {
		return c, err
	}
	if c.opponent, err = r.number(at, at+3, "an opponent's number"); err != nil {
		return c, err
	}
	c.colour = strings.Trim(strings.ToLower(r.at(at+5, at+5)), "-")
	c.mark = club.Mark(fmt.Sprintf("%1s", strings.ToUpper(r.at(at+7, at+7))))
	bye, isBye := byes[c.mark]
	switch forfeit := c.mark == club.ForfeitWin || c.mark == club.ForfeitLoss; {
	case c.colour != "" && c.colour != "w" && c.colour != "b":
		return c, fmt.Errorf("the colour must be w, b or -, not %q", c.colour)
	case c.opponent == 0 && isBye:
		return cell{mark: bye}, nil
	case c.opponent == 0:
		return c, fmt.Errorf("%q is no result for a player without an opponent", c.mark)
	case !forfeit && !c.mark.Played() && c.mark != club.Awaited:
		return c, fmt.Errorf("%q is no result for a game", c.mark)
	case c.colour == "" && !forfeit:
		return c, errors.New("the game has no colour")
	}
	return c, nil
}
