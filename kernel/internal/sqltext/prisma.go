package sqltext

import (
	"strings"

	"github.com/faultline/faultline/kernel/internal/once"
)

var (
	prismaModel     = once.Regexp(`^model\s+(\w+)\s*\{`)
	prismaField     = once.Regexp(`^(\w+)\s+(\w+)`)
	prismaFieldKey  = once.Regexp(`\s@(?:id|unique)\b`)
	prismaMap       = once.Regexp(`@map\(\s*(?:name:\s*)?"([^"]+)"`)
	prismaKey       = once.Regexp(`@@(?:id|unique)\s*\([^\[)]*(?:\[([^\]]*)\])?`)
	prismaKeyMember = once.Regexp(`(\w+)\s*(?:\([^)]*\))?`)
	prismaComment   = once.Regexp(`^((?:[^"/]|"[^"]*")*)//.*`)
)

// PrismaSchema returns a table for each model, under the model's and its fields' names. A model with
// @@map appears a second time, under the names that the database uses. Relation fields are left out
// when the related model is in the same text.
func PrismaSchema(text string) []Table {
	var names []string
	bodies := map[string][]string{}
	open := ""
	for line := range strings.Lines(strings.TrimPrefix(text, bom)) {
		line = strings.TrimSpace(prismaComment().ReplaceAllString(line, "$1"))
		if m := prismaModel().FindStringSubmatch(line); m != nil {
			open = m[1]
			names, bodies[open] = append(names, open), nil
		} else if strings.HasPrefix(line, "}") {
			open = ""
		} else if open != "" {
			bodies[open] = append(bodies[open], line)
		}
	}
	var tables []Table
	for _, name := range names {
		tables = append(tables, prismaTables(name, bodies)...)
	}
	return tables
}

func prismaTables(name string, bodies map[string][]string) []Table {
	model, stored := Table{Name: name}, Table{}
	storedNames := map[string]string{}
	for _, line := range bodies[name] {
		mapped := prismaMap().FindStringSubmatch(line)
		field := prismaField().FindStringSubmatch(line)
		if field == nil {
			if mapped != nil {
				stored.Name = mapped[1]
			}
			continue
		}
		if _, isRelation := bodies[field[2]]; isRelation {
			continue
		}
		model.Columns = append(model.Columns, field[1])
		if prismaFieldKey().MatchString(line) {
			model.addUnique([]string{field[1]})
		}
		if mapped != nil {
			storedNames[field[1]] = mapped[1]
		}
	}
	for _, key := range prismaKey().FindAllStringSubmatch(strings.Join(bodies[name], " "), -1) {
		var fields []string
		for _, member := range prismaKeyMember().FindAllStringSubmatch(key[1], -1) {
			fields = append(fields, member[1])
		}
		model.addUnique(fields)
	}
	if stored.Name == "" {
		return []Table{model}
	}
	stored.Columns = renamed(model.Columns, storedNames)
	for _, unique := range model.Uniques {
		stored.addUnique(renamed(unique, storedNames))
	}
	return []Table{model, stored}
}

func renamed(names []string, to map[string]string) []string {
	var result []string
	for _, name := range names {
		if other, ok := to[name]; ok {
			name = other
		}
		result = append(result, name)
	}
	return result
}
