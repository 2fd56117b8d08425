package nekohato.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AddressesTest {
  @Test
  void theHotspotComesBeforeTheCable() throws UnknownHostException {
    InetAddress selfAssigned = InetAddress.getByName("169.254.3.3");
    InetAddress cable = InetAddress.getByName("192.168.1.5");
    InetAddress hotspot = InetAddress.getByName("10.42.0.1");

    assertThat(Addresses.likeliestFirst(List.of(selfAssigned, cable, hotspot)))
        .containsExactly(hotspot, cable, selfAssigned);
  }
}
