kestrel_library(storage STATIC serialize ${LMDB_LIBRARY})
kestrel_library(tokenizer STATIC base)
kestrel_library(dataset STATIC storage tokenizer threadpool)
