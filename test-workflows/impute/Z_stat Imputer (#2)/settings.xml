<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="settings.xml">
    <entry key="node_file" type="xstring" value="settings.xml"/>
    <config key="flow_stack"/>
    <config key="internal_node_subsettings">
        <entry key="memory_policy" type="xstring" value="CacheSmallInMemory"/>
    </config>
    <config key="model">
        <entry key="threads" type="xint" value="0"/>
        <entry key="threads_is_present" type="xboolean" value="false"/>
        <entry key="sumstats" type="xstring" value="data/typed.glm.linear"/>
        <entry key="panel" type="xstring" value="data/panel.vcf.gz"/>
        <entry key="region" type="xstring" value="20:2000000-2050000"/>
        <entry key="method" type="xstring" value="local"/>
        <entry key="min-maf" type="xdouble" value="0.01"/>
        <entry key="lambda" type="xstring" value="&lt;none&gt;"/>
        <entry key="fixed-lambda" type="xdouble" value="0.1"/>
        <entry key="window" type="xint" value="0"/>
        <entry key="window_is_present" type="xboolean" value="false"/>
        <entry key="flank" type="xint" value="0"/>
        <entry key="flank_is_present" type="xboolean" value="false"/>
        <entry key="taper" type="xint" value="0"/>
        <entry key="taper_is_present" type="xboolean" value="false"/>
        <entry key="error-scale" type="xdouble" value="0.0"/>
        <entry key="error-scale_is_present" type="xboolean" value="false"/>
        <entry key="rank" type="xint" value="0"/>
        <entry key="rank_is_present" type="xboolean" value="false"/>
        <entry key="min-r2" type="xdouble" value="0.0"/>
        <entry key="samples" type="xstring" value=""/>
        <entry key="genotypes" type="xstring" value="auto"/>
        <entry key="ld-samples" type="xint" value="0"/>
        <entry key="ld-samples_is_present" type="xboolean" value="false"/>
        <entry key="format" type="xstring" value="auto"/>
        <entry key="trait" type="xstring" value=""/>
        <entry key="z-from" type="xstring" value="auto"/>
        <entry key="strand" type="xstring" value="auto"/>
        <entry key="sample-size" type="xdouble" value="0.0"/>
        <entry key="sample-size_is_present" type="xboolean" value="false"/>
        <config key="names">
            <entry key="effect-allele-column" type="xstring" value=""/>
            <entry key="other-allele-column" type="xstring" value=""/>
            <entry key="chromosome-column" type="xstring" value=""/>
            <entry key="position-column" type="xstring" value=""/>
            <entry key="id-column" type="xstring" value=""/>
            <entry key="z-column" type="xstring" value=""/>
            <entry key="beta-column" type="xstring" value=""/>
            <entry key="odds-ratio-column" type="xstring" value=""/>
            <entry key="se-column" type="xstring" value=""/>
            <entry key="p-column" type="xstring" value=""/>
            <entry key="neg-log10-p-column" type="xstring" value=""/>
            <entry key="sign-column" type="xstring" value=""/>
            <entry key="n-column" type="xstring" value=""/>
            <entry key="frequency-column" type="xstring" value=""/>
        </config>
    </config>
    <config key="nodeAnnotation">
        <entry key="text" type="xstring" value="Defaults, from files"/>
        <entry key="contentType" type="xstring" value="text/plain"/>
        <entry key="bgcolor" type="xint" value="16777215"/>
        <entry key="x-coordinate" type="xint" value="0"/>
        <entry key="y-coordinate" type="xint" value="0"/>
        <entry key="width" type="xint" value="0"/>
        <entry key="height" type="xint" value="0"/>
        <entry key="alignment" type="xstring" value="CENTER"/>
        <entry key="borderSize" type="xint" value="0"/>
        <entry key="borderColor" type="xint" value="0"/>
        <entry key="defFontSize" type="xint" value="-1"/>
        <entry key="annotation-version" type="xint" value="20230412"/>
        <config key="styles"/>
    </config>
    <entry key="customDescription" type="xstring" isnull="true" value=""/>
    <entry key="state" type="xstring" value="CONFIGURED"/>
    <entry key="factory" type="xstring" value="org.isotrope.knime.impute.ImputeNodeFactory"/>
    <entry key="node-name" type="xstring" value="Z-stat Imputer"/>
    <entry key="node-bundle-name" type="xstring" value="Isotrope nodes"/>
    <entry key="node-bundle-symbolic-name" type="xstring" value="org.isotrope.knime"/>
    <entry key="node-bundle-vendor" type="xstring" value="Isotrope"/>
    <entry key="node-bundle-version" type="xstring" value="1.0.0"/>
    <entry key="node-feature-name" type="xstring" value="Isotrope"/>
    <entry key="node-feature-symbolic-name" type="xstring" value="org.isotrope.knime.feature.feature.group"/>
    <entry key="node-feature-vendor" type="xstring" value="Isotrope"/>
    <entry key="node-feature-version" type="xstring" value="1.0.0"/>
    <config key="factory_settings"/>
    <config key="node_creation_config">
        <config key="Summary statistics"/>
        <config key="Panel table"/>
        <config key="Variants"/>
        <config key="Unused rows"/>
        <config key="Summary"/>
    </config>
    <entry key="name" type="xstring" value="Z-stat Imputer"/>
    <entry key="hasContent" type="xboolean" value="false"/>
    <entry key="isInactive" type="xboolean" value="false"/>
    <config key="ports">
        <config key="port_1">
            <entry key="index" type="xint" value="1"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
        <config key="port_2">
            <entry key="index" type="xint" value="2"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
        <config key="port_3">
            <entry key="index" type="xint" value="3"/>
            <entry key="port_dir_location" type="xstring" isnull="true" value=""/>
        </config>
    </config>
    <config key="filestores">
        <entry key="file_store_location" type="xstring" isnull="true" value=""/>
        <entry key="file_store_id" type="xstring" isnull="true" value=""/>
    </config>
</config>
