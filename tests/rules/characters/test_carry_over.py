from game.rules.characters.carry_over import recruit_of, with_ip_and_pu
from tests.support.characters import BOOK, STOCK, advanced


def test_wounds_carry_over_as_a_share_of_full_ip():
    assert with_ip_and_pu(BOOK, STOCK, 230, 230, 200) == STOCK
    assert recruit_of(BOOK, with_ip_and_pu(BOOK, STOCK, 154, 230, 12)).ip == 154
    assert with_ip_and_pu(BOOK, STOCK, 300, 345, 0).ip == 200
    hurt = with_ip_and_pu(BOOK, advanced(), 100, 230, 50)
    assert (hurt.ip, hurt.pu, recruit_of(BOOK, hurt).ip) == (150, 50, 100)
    assert all(recruit_of(BOOK, with_ip_and_pu(BOOK, hurt, ip, 230, 0)).ip == ip for ip in range(230))
    assert [with_ip_and_pu(BOOK, STOCK, ip, 1000, 0).ip for ip in (0, 1)] == [0, 1]
