### Compile errors about what a name means, and who may use it.

name-did-you-mean = Did you mean `{ $name }`?
