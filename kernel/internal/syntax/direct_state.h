// What the direct parser's three parts share: direct_lex.c reads tokens, direct.c parses, direct_emit.c flattens.
#ifndef FAULTLINE_DIRECT_STATE_H
#define FAULTLINE_DIRECT_STATE_H

#include <stdlib.h>
#include <string.h>

#include "direct.h"
#include "grammar.h"

// A cell is both an entry of a parse stack and a node of the tree. Cells never change, so stacks share their
// lower parts, and a node's children are the cells from its last child downward. Cell 0 is the bottom.
typedef struct {
  uint32_t below, last_child;
  uint32_t start, end;
  int32_t precedence;  // of all the rules in it and below it
  uint16_t state, symbol, production;
  uint8_t children;  // extras aside
  bool extra;        // may stand anywhere, as a comment may
} Cell;

// A head is one reading of the source so far. There are several while the grammar is in doubt.
typedef struct {
  uint32_t top;
  uint32_t memory;  // where the scanner's state after its last token is saved
} Head;

typedef struct {
  uint32_t start, end, memory;
  uint16_t symbol;
  uint16_t keyword;  // what a word also spells, or 0
} Token;

// A visit is a node whose children are being flattened, last first.
typedef struct {
  uint32_t cell, next, left;  // left counts the children to come, extras aside
  uint32_t after;
  uint16_t symbol;  // 0 if the node is hidden
  uint8_t field;
} Visit;

// A spelling is what the lexer made of a few bytes, which it need not be asked again.
typedef struct {
  uint64_t digest;  // of the lexer's state and the bytes
  uint16_t start, end, symbol, keyword;
} Spelling;

enum { SPELLING_BITS = 14, LONGEST_SPELLING = 255 };

#define LIST(type) struct { type *at; uint32_t count, capacity; }

// RESERVE makes room for more items in a list, and is false if there is no memory.
#define RESERVE(list, more) \
  ((list).count + (more) <= (list).capacity || direct_grow(&(list).at, &(list).capacity, (list).count + (more), sizeof *(list).at))

bool direct_grow(void *items, uint32_t *capacity, uint32_t wanted, size_t size);

enum { MOST_HEADS = 64 };

struct DirectParser {
  Reader reader;  // first, so that the grammar's callbacks find the parser
  const uint8_t *source;
  uint32_t length, position, width, token_start, token_end;
  bool gave_up;

  const Grammar *grammar;
  const uint16_t **rows;  // of the parse table, by state, each spread out when it is first needed
  bool *dropped;          // by symbol
  void *scanner;
  LIST(char) memories;
  Spelling *spellings;

  // The last token, which the next head mostly wants too.
  struct { Token token; uint32_t position, memory; LexMode mode; bool found; } last;

  LIST(Cell) cells;
  uint32_t most_cells;
  Head heads[MOST_HEADS];
  uint32_t head_count;

  LIST(Visit) visits;
  LIST(uint32_t) line_ends;
  LIST(FlatNode) nodes;
  uint32_t first_node;
};

void direct_start_reading(DirectParser *self, const char *source, uint32_t length);
bool direct_lex(DirectParser *self, LexMode mode, uint32_t position, uint32_t memory, Token *token);
bool direct_same_memory(const DirectParser *self, uint32_t a, uint32_t b);
int32_t direct_emit(DirectParser *self, uint32_t top);

#endif
