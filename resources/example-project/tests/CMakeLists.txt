kestrel_program(test_tensor tensor)
kestrel_program(test_autograd autograd)
kestrel_program(test_layers layers)
kestrel_program(test_dataset dataset)
