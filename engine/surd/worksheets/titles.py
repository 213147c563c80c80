"""What people and platforms call the columns that say who a learner is, as `tables.heading` writes them."""


def _titles(text: str) -> tuple[str, ...]:
    return tuple(title.strip() for title in text.split(","))


NAME = _titles(
    """learner, full name, fullname, student name, studentname, learner name, learnername, name, names, your name,
    student, students, learners, pupil, pupil name, participant, candidate, display name, first name last name,
    first name surname, last name first name, name surname, name and surname, first and last name,
    nom complet, nom prenom, nom, eleve, etudiant, nombre completo, nombre y apellidos, nombre, alumno, estudiante,
    nome completo, nome, aluno, studente, vollstandiger name, schuler, naam, navn, namn, 姓名, 氏名, 名前, фио"""
)
FIRST_NAME = _titles(
    "first name, firstname, given name, given names, forename, first, vorname, prenom, voornaam, fornavn, fornamn, имя"
)
LAST_NAME = _titles(
    """last name, lastname, surname, family name, last, nachname, familienname, nom de famille, apellido, apellidos,
    apellido s, cognome, sobrenome, apelido, achternaam, etternavn, efternavn, efternamn, фамилия"""
)
EMAIL = _titles("email, e mail, email address, e mail address, emailaddress, mail, e mail adresse, courriel, correo")
ID = _titles(
    """id number, idnumber, student id, studentid, student number, student no, learner id, sis user id, matrikelnummer,
    matriculation number, id nummer, numero d identification, numero de id, id, user id, username, user name, login"""
)
