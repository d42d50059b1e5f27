// The layout of a grammar that tree-sitter's generator has compiled, at version 14 of its interface.
// The grammars' own header is out of cgo's reach. direct_new refuses any other version.
#ifndef FAULTLINE_GRAMMAR_H
#define FAULTLINE_GRAMMAR_H

#include <stdbool.h>
#include <stdint.h>

enum { GRAMMAR_VERSION = 14, START_STATE = 1, END_SYMBOL = 0, NO_LEX_STATE = 0xFFFF, MOST_SCANNER_BYTES = 1024 };

// What a grammar's lexer and scanner read the source through.
typedef struct Reader Reader;
struct Reader {
  int32_t character;
  uint16_t symbol;
  void (*advance)(Reader *, bool skip);
  void (*mark_end)(Reader *);
  uint32_t (*column)(Reader *);
  bool (*at_start)(const Reader *);
  bool (*at_end)(const Reader *);
};

enum { SHIFT, REDUCE, ACCEPT };

// The table of actions holds lists, each a count followed by that many actions.
typedef union {
  uint8_t count;
  uint8_t type;
  struct { uint8_t type; uint16_t state; bool extra, repetition; } shift;
  struct { uint8_t type, children; uint16_t symbol; int16_t precedence; uint16_t production; } reduce;
} Action;

typedef struct { uint16_t first, count; } FieldRange;
typedef struct { uint16_t field; uint8_t child; bool inherited; } FieldEntry;
typedef struct { bool visible, named, supertype; } SymbolFacts;
typedef struct { uint16_t lexer, scanner; } LexMode;

typedef struct {
  uint32_t version, symbols, aliases, tokens, scanner_tokens, states, dense_states, productions, fields;
  uint16_t longest_production;
  const uint16_t *dense_table, *sparse_table;
  const uint32_t *sparse_rows;
  const Action *actions;
  const char *const *symbol_names, *const *field_names;
  const FieldRange *field_ranges;
  const FieldEntry *field_entries;
  const SymbolFacts *facts;
  const uint16_t *public_symbols, *alias_map, *alias_table;
  const LexMode *lex_modes;
  bool (*lex)(Reader *, uint16_t state);
  bool (*lex_keyword)(Reader *, uint16_t state);
  uint16_t word_symbol;
  struct {
    const bool *valid;
    const uint16_t *symbols;
    void *(*create)(void);
    void (*destroy)(void *);
    bool (*scan)(void *, Reader *, const bool *valid);
    unsigned (*save)(void *, char *);
    void (*restore)(void *, const char *, unsigned);
  } scanner;
} Grammar;

#endif
