package compose

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/compose-spec/compose-go/v2/types"
)

// postgresArguments follows the variables of the official image and of Bitnami's.
func (w *writer) postgresArguments(e *entry) []string {
	var arguments []string
	for _, setting := range [][]string{
		{"user", "POSTGRES_USER", "POSTGRESQL_USERNAME"},
		{"password", "POSTGRES_PASSWORD", "POSTGRESQL_PASSWORD"},
		{"database", "POSTGRES_DB", "POSTGRESQL_DATABASE"},
	} {
		if value := cmp.Or(e.env[setting[1]], e.env[setting[2]]); value != "" {
			arguments = append(arguments, setting[0]+" = "+quote(value))
		}
		delete(e.env, setting[1])
		delete(e.env, setting[2])
	}
	var args []string
	for i, word := range e.Command {
		if i == 0 || e.Command[i-1] != "-c" {
			continue
		}
		if name, _, _ := strings.Cut(word, "="); placement().MatchString(name) {
			e.leaveOut("setting %s", name)
		} else {
			args = append(args, quote("-c"), quote(word))
		}
	}
	if len(args) > 0 {
		arguments = append(arguments, "args = "+list(args))
	}
	if scripts := w.initScripts(e); len(scripts) > 0 {
		arguments = append(arguments, "sql = [\n"+indent+indent+strings.Join(scripts, ",\n"+indent+indent)+",\n"+indent+"]")
	}
	if name := imageName(e.Image); !strings.HasPrefix(name, "postgres") {
		e.gap("install the extensions of %s in the local PostgreSQL", name)
	}
	return arguments
}

var (
	// placement matches the settings that say where a server listens and keeps its files.
	placement   = lazy(`^(port|bind|dir|daemonize|listen_addresses|unixsocket|loadmodule|include|ssl.*|tls.*|.*file|.*director(y|ies))$`)
	psqlCommand = lazy(`(?m)^\\`)
)

// initScripts returns the SQL that the image would run when it first starts.
func (w *writer) initScripts(e *entry) []string {
	const largest = 64 << 10
	var files, scripts []string
	slices.SortStableFunc(e.Volumes, func(a, b types.ServiceVolumeConfig) int { return strings.Compare(a.Target, b.Target) })
	e.Volumes = slices.DeleteFunc(e.Volumes, func(volume types.ServiceVolumeConfig) bool {
		if volume.Type != types.VolumeTypeBind || !strings.HasPrefix(volume.Target, "/docker-entrypoint-initdb.d") {
			return false
		}
		inside, err := os.ReadDir(volume.Source)
		if err != nil {
			files = append(files, volume.Source)
		}
		for _, file := range inside {
			if slices.Contains([]string{".sql", ".sh", ".gz", ".xz", ".zst"}, filepath.Ext(file.Name())) {
				files = append(files, filepath.Join(volume.Source, file.Name()))
			}
		}
		return true
	})
	for _, file := range files {
		text, err := readText(file)
		if err != nil || filepath.Ext(file) != ".sql" || len(text) > largest || psqlCommand().Match(text) {
			e.gap("%s is missing, large or not plain SQL; put what it does in sql = [...]", w.relative(file))
			continue
		}
		scripts = append(scripts, quoteBlock(string(text)))
	}
	return scripts
}

func (w *writer) redisArguments(e *entry) []string {
	words := []string(e.Command)
	if i := slices.Index(words, "-c"); i >= 0 && i+1 < len(words) {
		words = strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(words[i+1]))
	}
	password := e.env["REDIS_PASSWORD"]
	var args []string
	option := ""
	for _, word := range words {
		name, isOption := strings.CutPrefix(word, "--")
		if isOption {
			option = name
		}
		switch {
		case option == "" && strings.HasSuffix(word, ".conf"):
			e.gap("%s is not read; put the settings that matter in args = [...]", word)
		case option == "":
		case option == "requirepass":
			// A shell would have filled in a variable.
			if password = word; strings.HasPrefix(word, "$") {
				password = cmp.Or(e.env[strings.Trim(word, "${}")], word)
			}
		case placement().MatchString(option) && isOption:
			e.leaveOut("setting %s", option)
		case !placement().MatchString(option):
			args = append(args, quote(word))
		}
	}
	delete(e.env, "REDIS_PASSWORD")
	var arguments []string
	if password != "" {
		arguments = append(arguments, "password = "+quote(password))
	}
	if len(args) > 0 {
		arguments = append(arguments, "args = "+list(args))
	}
	return arguments
}
