// The direct parser runs a grammar's tables on source that has no syntax error, and gives the nodes that
// flat_parse would. It has no error recovery and keeps no tree for editing, which is most of tree-sitter's cost.
#ifndef FAULTLINE_DIRECT_H
#define FAULTLINE_DIRECT_H

#include "flatten.h"

typedef struct DirectParser DirectParser;

DirectParser *direct_new(uint32_t grammar);
void direct_delete(DirectParser *parser);

// direct_parse returns the number of nodes, or 0 if the source is left to flat_parse.
int32_t direct_parse(DirectParser *parser, const char *source, uint32_t length);
// direct_nodes is valid until the parser is used again.
const FlatNode *direct_nodes(const DirectParser *parser);

#endif
