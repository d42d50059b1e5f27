package detectors

import (
	"strings"
	"testing"

	"github.com/faultline/faultline/kernel"
)

// Each step makes a value that holds the last one twice, or holds itself. A walk that is not bounded would never end.
func TestAReviewEndsOnTangledValues(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		steps               []string
	}{
		{"views.py", `
import os, redis, requests
from django.db import models
from django.db.models import F
kept = {}
class Item(models.Model):
    stock = models.IntegerField()
def view(request, a, b):
    item = Item.objects.get(pk=a)
    v = item.stock
`, `
    kept[a] = v
    item.stock = v
    item.save(update_fields=v)
    Item.objects.filter(pk=v, **v).update(stock=v)
    os.open(a, v)
    open(v, v).write(v)
    redis.Redis().set(v, v)
    requests.post(v, json=v, headers=v)
    if v:
        raise ValueError(v)
    return v
`, []string{
			"    if a:\n        if b:\n            v = a\n    else:\n        if b:\n            v = b\n",
			"    v = v + v\n", "    v = v | v\n", "    v = [v, v]\n", "    v = {'x': v, 'y': v}\n", "    v = f'{v}{v}'\n",
			"    v = [v]\n    v.append(v)\n", "    v = v or v.x\n", "    v = not (v and v)\n",
		}},
		{"routes.ts", `
import { PrismaClient } from "@prisma/client";
const prisma = new PrismaClient();
const kept = new Map();
export async function POST(a, b) {
  let v = prisma.item.update({ where: { id: a }, data: { stock: 1 } });
`, `
  kept[a] ??= v;
  await v;
  await Promise.all([...v]);
  await prisma.item.update({ where: v, data: { stock: v, ...v } });
  await fetch(v, v);
  return v.ok ? v : null;
}`, []string{
			"  if (a) { if (b) { v = fetch(a); } } else { if (b) { v = fetch(b); } }\n",
			"  v = v + v;\n", "  v = [v, ...v];\n", "  v = { x: v, ...v };\n", "  v = [v]; v.push(v);\n", "  v = a ? { ok: true, v } : v;\n",
		}},
		{"store.go", `package store

import (
	"database/sql"
	"os"
)

var kept = map[int]int{}

func Add(db *sql.DB, a, b int) error {
	v := a
`, `
	kept[a] = v
	os.OpenFile("state.json", v, 0o600)
	_, err := db.Exec("UPDATE items SET stock = $1", v)
	return err
}`, []string{
			"\tif a > 0 {\n\t\tif b > 0 {\n\t\t\tv = a\n\t\t}\n\t} else if b > 0 {\n\t\tv = b\n\t}\n",
			"\tv = v + v\n", "\tv = v | v\n", "\tv = append(v, v...)\n",
		}},
	} {
		for _, step := range c.steps {
			// review fails the test unless the result is whole.
			review(t, kernel.CodeRequest{Files: []kernel.File{{Path: c.name, Content: []byte(c.before + strings.Repeat(step, 60) + c.after)}}})
		}
	}
}
