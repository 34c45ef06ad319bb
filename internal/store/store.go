package store

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

const appFolder = "backrank"

// A Store is the place where the player's data lives. Nothing is created there until something is written.
type Store struct {
	dataDir, configDir string
}

// Open returns the store in $BACKRANK_HOME, or else in the platform's usual folders.
func Open() *Store {
	if home := os.Getenv("BACKRANK_HOME"); home != "" {
		return At(home)
	}
	return &Store{
		dataDir:   filepath.Join(xdg.DataHome, appFolder),
		configDir: filepath.Join(xdg.ConfigHome, appFolder),
	}
}

// At returns the store that keeps everything in one folder.
func At(dir string) *Store {
	return &Store{dataDir: dir, configDir: dir}
}

// GamesDir is the folder of saved games, one PGN file each.
func (s *Store) GamesDir() string { return filepath.Join(s.dataDir, "games") }

// ProgressPath is the register of learners, whose own files are in a folder beside it.
func (s *Store) ProgressPath() string { return filepath.Join(s.dataDir, "progress.json") }

// ConfigPath is the file of settings.
func (s *Store) ConfigPath() string { return filepath.Join(s.configDir, "config.toml") }
