package roster

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/club"
)

func lines(people []club.Person) string {
	var all []string
	for _, p := range people {
		all = append(all, Line(p))
	}
	return strings.Join(all, "|")
}

func TestListsAsPeopleMakeThem(t *testing.T) {
	sample, err := os.ReadFile("testdata/players.csv")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(sample): "Ada Lovelace 1850|Polgár, Judit 2675|Zoë O'Neill|Bo Chen 1420",
		"Entries\n\nName;Elo\nAda;1.850\n;\nBo;-\nTotal;2\n":            "Ada 1850|Bo",
		"First name\tSurname\tTitle\tFIDE rating\nAda\tKing\twfm\t1850": "WFM Ada King 1850",
		"1. Ada (1850)\n2. GM Chen, Bo 2600\n- Cy\n":                    "Ada 1850|GM Chen, Bo 2600|Cy",
		"Ada,1850\nBo,\n":              "Ada 1850|Bo",
		"No.,Name\n1,'=1+1\n2,''t Hof": "=1+1|'t Hof",
		"Ada 1850; Bo":                 "Ada 1850|Bo",
		"Ada, Bo 1500, Cy":             "Ada|Bo 1500|Cy",
		"Chen, Bo, 1500":               "Chen, Bo 1500",
		"Ada\r\nBo\rCy":                "Ada|Bo|Cy",
		"A\x1b[2Jda":                   "Ada",
		"```\nAda\n```":                "Ada",

		"Adams, Michael, 2660\nPlayer, Edmund, 2200\nShort, Nigel, 2600": "Adams, Michael 2660|Player, Edmund 2200|Short, Nigel 2600",
		"Player, Edmund, 2200\nAdams, Michael":                           "Player, Edmund 2200|Adams, Michael",
		"Adams, Michael\nPlayer, Edmund\nBo":                             "Adams, Michael|Player, Edmund|Bo",
		"Name,Club\nAda,Leeds\nPlayer,York":                              "Ada|Player",
		"Cy; Di; Last; Eve":                                              "Cy|Di|Last|Eve",
		"Cy\nNom\nEve":                                                   "Cy|Nom|Eve",
		"Player":                                                         "Player",
		"Name,Rating,1,2\nAda,1400P,x\nBo,1500/12":                       "Ada 1400|Bo 1500",
		"Ada 1400P\nBo,1500p\nCy (1600*)":                                "Ada 1400|Bo 1500|Cy 1600",
	} {
		if people, _, err := Typed(text); err != nil || lines(people) != want {
			t.Errorf("%q reads as %q, %v", text, lines(people), err)
		}
	}
}

func TestRowsThatArePassedOverAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"Entries\nName;Elo\nAda;1850\nTotal;1\n": `[passed over line 1 ("Entries") and line 4 ("Total, 1")]`,
		"Player, Edmund\nAda\n":                  `[passed over line 1 ("Player, Edmund")]`,
		"Player,Rating\nAda,1850\n":              "[]",
	} {
		if people, notes, err := Read(text); len(people) != 1 || fmt.Sprint(notes) != want {
			t.Errorf("%q gives %v, %v, %v", text, people, notes, err)
		}
	}
}

func TestOfADateThatCouldBeTwoOnlyTheYearIsKept(t *testing.T) {
	for cell, want := range map[string]string{"1995-12-10": "1995/12/10", "10/12/1995": "1995", "10 Dec 1995": "1995", "10/12/95": ""} {
		if people, _, err := Read("Name,Born\nAda," + cell); err != nil || people[0].Born != want {
			t.Errorf("%s reads as %v, %v", cell, people, err)
		}
	}
}

func TestARefusalNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Rating\nAda,1850\nBo,strong\n":     `line 3: "strong" is not a rating`,
		"Name,Rating\nAda,1850\n\nada,1700\n":    "line 4: ada is on line 2 too",
		"Name,Rating\nChen, Bo,1500\nAda,1\n":    "line 2: it has 3 cells",
		"Name,Rating\nAda,1850\n,1700\n":         "line 3: a player needs a name",
		"Name,Rating\nAda,4850\n":                "line 2: a rating is from 0 to 3999",
		"Ada\n" + strings.Repeat("x", 41) + "\n": "line 2: the name",
		"Name,Rating\n":                          "no names",
		"PK\x03\x04\x14\x00":                     "save it as CSV",
	} {
		if people, _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, %v", text, people, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Name,Rating\nAda,1850\n", "1. Ada (1850)\nBo, 1,500", "Vorname;Nachname\nA;B", "1,850"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		people, _, err := Typed(text)
		if err != nil {
			return
		}
		e := club.Event{Rules: club.Usual("Fuzz")}
		if _, err := e.Add(people...); err != nil || e.Validate() != nil {
			t.Errorf("%v: %v, %v", people, err, e.Validate())
		}
	})
}
