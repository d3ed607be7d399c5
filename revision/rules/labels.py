"""The labels that the parser gives. A pattern with any other would silently never match."""

_LABELS = {
    "dep": """ROOT acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp compound conj csubj
        csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd
        parataxis pcomp pobj poss preconj predet prep prt punct quantmod relcl xcomp""",
    "pos": "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X",
    "tag": """$ '' , -LRB- -RRB- . : ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS PDT
        POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX ``""",
    "entity": """CARDINAL DATE EVENT FAC GPE LANGUAGE LAW LOC MONEY NORP ORDINAL ORG PERCENT PERSON PRODUCT
        QUANTITY TIME WORK_OF_ART""",
}
LABELS = {attribute: frozenset(labels.split()) for attribute, labels in _LABELS.items()}
