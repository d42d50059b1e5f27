package compose

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/compose-spec/compose-go/v2/types"
)

// A dockerfile is what the last stage of a build says about running it.
type dockerfile struct {
	entrypoint, command, exposed []string
}

// readDockerfile finds nothing if the file cannot be read: the result only improves a guess.
func readDockerfile(build *types.BuildConfig) dockerfile {
	if build == nil {
		return dockerfile{}
	}
	name := cmp.Or(build.Dockerfile, "Dockerfile")
	if !filepath.IsAbs(name) {
		name = filepath.Join(build.Context, name)
	}
	text, _ := readText(name)
	return parseDockerfile(cmp.Or(build.DockerfileInline, string(text)), build.Target)
}

func parseDockerfile(text, target string) dockerfile {
	var stage dockerfile
	stages, name := map[string]dockerfile{}, ""
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		words := strings.Fields(line)
		if len(words) < 2 {
			continue
		}
		switch rest := strings.TrimSpace(strings.TrimSpace(line)[len(words[0]):]); strings.ToUpper(words[0]) {
		case "FROM":
			if target != "" && name == target {
				return stage
			}
			stages[name] = stage
			stage, name = stages[words[1]], words[len(words)-1]
		case "ENTRYPOINT":
			stage.entrypoint = dockerCommand(rest)
		case "CMD":
			stage.command = dockerCommand(rest)
		case "EXPOSE":
			stage.exposed = words[1:]
		}
	}
	return stage
}

func dockerCommand(text string) []string {
	var words []string
	if json.Unmarshal([]byte(text), &words) == nil {
		return words
	}
	return []string{"sh", "-c", text}
}
