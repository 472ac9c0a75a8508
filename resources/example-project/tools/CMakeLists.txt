kestrel_program(train kestrel)
kestrel_program(serve kestrel)
kestrel_program(convert serialize)
