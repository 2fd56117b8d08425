/** Joining a Wi-Fi network or being the hotspot, through NetworkManager. */
@NullMarked
package nekohato.host.wifi;

import org.jspecify.annotations.NullMarked;
