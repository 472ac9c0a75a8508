foreach(part tensor autograd layers dataset)
    kestrel_program(test_${part} ${part})
endforeach()
