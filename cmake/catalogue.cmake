# Compiles po/LANGUAGE/*.po into C. A PO string is a C string already, so each entry only needs its
# id turned into an index. English comes first and defines the ids.
file(GLOB po_files CONFIGURE_DEPENDS po/*/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po_files})
file(GLOB languages LIST_DIRECTORIES true RELATIVE ${PROJECT_SOURCE_DIR}/po po/*)
list(PREPEND languages en)
list(REMOVE_DUPLICATES languages)

foreach(language ${languages})
  set(entries "")
  file(GLOB files po/${language}/*.po)
  list(FILTER files EXCLUDE REGEX "/page[.]po$") # tools/page_words.py reads that
  foreach(file ${files})
    file(READ ${file} text)
    # A fuzzy entry is a guess that no translator has accepted, so it goes the way of the header.
    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^\n]*)*\nmsgid [^\n]*" "\nmsgid \"\"" text
                         "\n${text}\n")
    string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
    string(REGEX REPLACE "msgid \"\"\nmsgstr( *\"[^\n]*\n)+" "" text "${text}")
    string(REGEX REPLACE "msgid \"([A-Z0-9_]+)\"\nmsgstr" ", [MSG_\\1] =" text "${text}")
    string(APPEND entries "${text}")
  endforeach()
  if(files)
    string(REPLACE "_" "-" tag ${language}) # as HTML spells it
    string(APPEND tables "{\"${tag}\", {[MSG_NONE] = \"\"${entries}}},\n")
  endif()
  if(language STREQUAL "en")
    string(REGEX MATCHALL "MSG_[A-Z0-9_]+" ids "${entries}")
  endif()
endforeach()

list(JOIN ids ",\n" constants)
string(REGEX REPLACE "MSG_([A-Z0-9_]+)" "\"\\1\"" names "${constants}")
set(generated ${PROJECT_BINARY_DIR}/generated)
file(CONFIGURE OUTPUT ${generated}/messages.h @ONLY CONTENT
     "typedef enum {\nMSG_NONE,\n@constants@,\nMESSAGE_COUNT\n} Message;\n")
file(CONFIGURE OUTPUT ${generated}/catalogue.c @ONLY CONTENT [[
#include "words/words.h"
const char *const message_names[MESSAGE_COUNT] = {"", @names@};
const Language languages[] = {@tables@};
const int language_count = COUNT_OF(languages);
]])
