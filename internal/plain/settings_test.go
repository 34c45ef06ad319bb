package plain

import (
	"os"
	"testing"

	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
)

func TestSettingsInWords(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	s := store.At(t.TempDir())
	said := talk(t, s, route.Settings{}, "bell", "on", "theme", "back", "analyst", `"`+program+`"`, "analyst", "/no/engine", "analyst")
	wantInOrder(t, said, "Bell: off.", "Bell is now on.", "Analyst is now plain.test", "no program to run at /no/engine")

	want := settings.Default()
	want.Bell, want.Analyst = true, "uci:"+program
	if got, warnings := s.LoadSettings(); got != want || warnings != nil {
		t.Errorf("saved %+v, %v", got, warnings)
	}
}
